import { vec3n } from 'wgpu-matrix';
import { formatNumber } from '../../model/params.ts';
import type { Mesh } from '../../model/readers.ts';
import type { ExportSource } from './source.ts';

/** A planet at level 10, which is 420 MB of STL. */
export const MOST_TRIANGLES = 2 ** 23;

export function requireMesh({ picture, sceneName }: ExportSource): Mesh {
  if (!picture.mesh) throw new Error(`The ${sceneName} scene has no mesh to export.`);
  return picture.mesh;
}

/** A file is put together in memory, so one that is too big is refused before any of it is read. */
export function checkExportCount(subject: string, count: number, most: number, unit: string): void {
  if (count <= most) return;
  throw new RangeError(
    `${subject} can be exported with at most ${formatNumber(most)} ${unit}, and this has ${formatNumber(count)}.`,
  );
}

/** Calls `visit` with each triangle's corners and number. The corners are written over for the next one. */
export function forEachTriangle(
  positions: ArrayLike<number>,
  indices: ArrayLike<number>,
  visit: (corners: number[][], triangle: number) => void,
): void {
  const corners = [vec3n.create(), vec3n.create(), vec3n.create()];
  for (let triangle = 0; 3 * triangle < indices.length; triangle++) {
    for (let corner = 0; corner < 3; corner++) {
      const start = 3 * indices[3 * triangle + corner];
      vec3n.set(positions[start], positions[start + 1], positions[start + 2], corners[corner]);
    }
    visit(corners, triangle);
  }
}

/** The unit normal of a counter-clockwise triangle, unless it has no area. */
export function facetNormal([a, b, c]: number[][]): number[] | undefined {
  const normal = vec3n.cross(vec3n.subtract(b, a), vec3n.subtract(c, a));
  // The library's own normalize gives zero for a tiny triangle.
  const length = vec3n.length(normal);
  return length > 0 ? vec3n.scale(normal, 1 / length, normal) : undefined;
}
