import type { Point } from '../../curves/path.ts';

/** Three numbers a point. This is a fraction of the memory, and is stored without a pause. */
export function packPoints(points: readonly Point[]): Float64Array {
  const numbers = new Float64Array(3 * points.length);
  for (let i = 0; i < points.length; i++) {
    for (let axis = 0; axis < 3; axis++) numbers[3 * i + axis] = points[i][axis];
  }
  return numbers;
}

export function unpackPoints(numbers: Float64Array): Point[] {
  return Array.from({ length: numbers.length / 3 }, (_, i) => [
    numbers[3 * i],
    numbers[3 * i + 1],
    numbers[3 * i + 2],
  ]);
}
