import { expect } from 'vitest';
import { chunks, cross, plus } from '../support/reference.js';

export async function meshOf(engine, range) {
  const [positions, normals, triangles] = await Promise.all(
    ['positions', 'normals', 'indices'].map(async (name) => chunks(await engine.read(name, range), 3)),
  );
  return { positions, normals, triangles };
}

export const edgesOf = (triangles) =>
  triangles.flatMap(([a, b, c]) => [
    [a, b],
    [b, c],
    [c, a],
  ]);

export function crossOf({ positions }, [a, b, c]) {
  return cross(plus(positions[b], positions[a], -1), plus(positions[c], positions[a], -1));
}

/** Every vertex is used, and every edge is run once each way. */
export function expectClosed({ positions, triangles }) {
  expect(new Set(triangles.flat()).size).toBe(positions.length);
  const edges = new Set(edgesOf(triangles).map(String));
  expect(edges.size).toBe(3 * triangles.length);
  expect(edgesOf(triangles).filter(([a, b]) => !edges.has(`${b},${a}`))).toEqual([]);
}
