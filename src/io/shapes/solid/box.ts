import type { Vector } from '../../../curves/curve.ts';

/** Brings a model's coordinates to a shape's: centred, and with a largest radius of 1. */
export interface Fit {
  readonly centre: Vector;
  /** The model's largest radius, to divide by. */
  readonly unit: number;
  readonly radii: Vector;
}

/** A bounding box that grows. */
export class BoundingBox {
  readonly min = new Float64Array(3).fill(Number.POSITIVE_INFINITY);
  readonly max = new Float64Array(3).fill(Number.NEGATIVE_INFINITY);

  add(coordinates: ArrayLike<number>, at: number): void {
    const { min, max } = this;
    for (let axis = 0; axis < 3; axis++) {
      const value = coordinates[at + axis];
      if (value < min[axis]) min[axis] = value;
      if (value > max[axis]) max[axis] = value;
    }
  }

  fit(): Fit {
    const { min, max } = this;
    const map = (toValue: (axis: number) => number): Vector => [toValue(0), toValue(1), toValue(2)];
    // Halving first keeps the largest numbers from overflowing.
    const radii = map((axis) => max[axis] / 2 - min[axis] / 2);
    const unit = Math.max(...radii) || 1;
    return {
      centre: map((axis) => min[axis] + radii[axis]),
      unit,
      radii: map((axis) => radii[axis] / unit),
    };
  }
}

export function isFinitePoint(coordinates: ArrayLike<number>, at: number): boolean {
  return (
    Number.isFinite(coordinates[at]) &&
    Number.isFinite(coordinates[at + 1]) &&
    Number.isFinite(coordinates[at + 2])
  );
}

/** Applies an affine matrix, whose columns follow one another. `from` may be `to`. */
export function transformPoint(
  matrix: ArrayLike<number>,
  from: ArrayLike<number>,
  fromAt: number,
  to: Float64Array,
  toAt: number,
): void {
  const x = from[fromAt];
  const y = from[fromAt + 1];
  const z = from[fromAt + 2];
  for (let axis = 0; axis < 3; axis++)
    to[toAt + axis] = matrix[axis] * x + matrix[4 + axis] * y + matrix[8 + axis] * z + matrix[12 + axis];
}
