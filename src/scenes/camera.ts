// What a camera's matrix tells of its view.

import { vec3n, vec4n } from 'wgpu-matrix';
import type { Camera } from '../index.ts';

/** The picture's width over its height. */
export function aspectOf(camera: Camera): number {
  const rowLength = (index: number): number => Math.hypot(...matrixRow(camera, index).slice(0, 3));
  return rowLength(1) / rowLength(0);
}

/** The planes of the view's four sides. The dot product of one with [x, y, z, 1] is how far inside it that point is. */
export function viewSides(camera: Camera): number[][] {
  const [x, y, w] = [0, 1, 3].map((index) => matrixRow(camera, index));
  const sides = [x, y].flatMap((edge) => [vec4n.add(w, edge), vec4n.subtract(w, edge)]);
  return sides.map((side) => vec4n.divScalar(side, vec3n.length(side)));
}

function matrixRow({ viewProjection }: Camera, index: number): number[] {
  return [0, 4, 8, 12].map((column) => viewProjection[column + index]);
}
