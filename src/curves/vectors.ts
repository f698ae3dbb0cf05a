// Long lists of vectors are flat arrays: x, y, z, x, y, z and so on.

import { type Computation, isPause } from './computation.ts';
import type { Point } from './path.ts';

export function* flatten(points: readonly Point[], scale = 1): Computation<Float64Array> {
  const vectors = new Float64Array(3 * points.length);
  for (let i = 0; i < points.length; i++) {
    const point = points[i];
    for (let axis = 0; axis < 3; axis++) vectors[3 * i + axis] = scale * point[axis];
    if (isPause(i)) yield;
  }
  return vectors;
}

export function unflatten(vectors: Float64Array): Point[] {
  return Array.from({ length: vectors.length / 3 }, (_, i) => [
    vectors[3 * i],
    vectors[3 * i + 1],
    vectors[3 * i + 2],
  ]);
}

/** The distance between two vectors of a list. */
export function distanceBetween(vectors: Float64Array, a: number, b: number): number {
  const x = vectors[3 * a] - vectors[3 * b];
  const y = vectors[3 * a + 1] - vectors[3 * b + 1];
  const z = vectors[3 * a + 2] - vectors[3 * b + 2];
  return Math.sqrt(x * x + y * y + z * z);
}
