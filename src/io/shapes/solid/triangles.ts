import { type Computation, isPause } from '../../../curves/computation.ts';
import { BoundingBox, type Fit, isFinitePoint, transformPoint } from './box.ts';

/**
 * Writes the colour of a place on a triangle, as in `Cells`, and tells whether the surface shows there. `u` and `v` are
 * the weights of the second and third corners.
 */
export type Paint = (triangle: number, u: number, v: number, colours: Uint8Array, at: number) => boolean;

/** Some of a model's triangles. Copies share their arrays. */
export interface Part {
  readonly positions: Float32Array | Float64Array;
  /** Three for each triangle. */
  readonly indices: Uint32Array;
  readonly matrix: ArrayLike<number>;
  readonly paint?: Paint;
}

/** The triangles of all parts as one list, in a shape's coordinates. Corners are worked out when they are asked for. */
export class Triangles {
  readonly count: number;
  fit: Fit = { centre: [0, 0, 0], unit: 1, radii: [1, 1, 1] };
  private readonly parts: readonly Part[];
  private readonly partIndices: Uint32Array;
  private readonly firstTriangles: Uint32Array;

  private constructor(parts: readonly Part[]) {
    this.parts = parts;
    this.count = parts.reduce((sum, { indices }) => sum + indices.length / 3, 0);
    this.partIndices = new Uint32Array(this.count);
    this.firstTriangles = new Uint32Array(parts.length + 1);
  }

  static *of(parts: readonly Part[]): Computation<Triangles> {
    const triangles = new Triangles(parts);
    const { partIndices, firstTriangles } = triangles;
    for (let part = 0; part < parts.length; part++) {
      firstTriangles[part + 1] = firstTriangles[part] + parts[part].indices.length / 3;
      partIndices.fill(part, firstTriangles[part], firstTriangles[part + 1]);
      if (isPause(part)) yield;
    }
    const box = new BoundingBox();
    const corners = new Float64Array(9);
    for (let triangle = 0; triangle < triangles.count; triangle++) {
      triangles.readCorners(triangle, corners);
      if (isProper(corners)) for (let at = 0; at < 9; at += 3) box.add(corners, at);
      if (isPause(triangle)) yield;
    }
    triangles.fit = box.fit();
    return triangles;
  }

  readCorners(triangle: number, corners: Float64Array): void {
    const part = this.partIndices[triangle];
    const { positions, indices, matrix } = this.parts[part];
    const first = 3 * (triangle - this.firstTriangles[part]);
    const { centre, unit } = this.fit;
    for (let corner = 0; corner < 3; corner++) {
      const at = 3 * corner;
      transformPoint(matrix, positions, 3 * indices[first + corner], corners, at);
      for (let axis = 0; axis < 3; axis++) corners[at + axis] = (corners[at + axis] - centre[axis]) / unit;
    }
  }

  paint(triangle: number, u: number, v: number, colours: Uint8Array, at: number): boolean {
    const part = this.partIndices[triangle];
    return this.parts[part].paint?.(triangle - this.firstTriangles[part], u, v, colours, at) ?? true;
  }
}

/** 0 if a corner is not finite. */
export function triangleArea(corners: Float64Array): number {
  const ax = corners[3] - corners[0];
  const ay = corners[4] - corners[1];
  const az = corners[5] - corners[2];
  const bx = corners[6] - corners[0];
  const by = corners[7] - corners[1];
  const bz = corners[8] - corners[2];
  const area = Math.sqrt((ay * bz - az * by) ** 2 + (az * bx - ax * bz) ** 2 + (ax * by - ay * bx) ** 2) / 2;
  return Number.isFinite(area) ? area : 0;
}

/** Whether its corners are finite and differ. Exporters hide things by scaling them to a point, which must not count. */
function isProper(corners: Float64Array): boolean {
  for (let at = 0; at < 9; at += 3) {
    const next = (at + 3) % 9;
    const isRepeated =
      corners[at] === corners[next] &&
      corners[at + 1] === corners[next + 1] &&
      corners[at + 2] === corners[next + 2];
    if (isRepeated || !isFinitePoint(corners, at)) return false;
  }
  return true;
}
