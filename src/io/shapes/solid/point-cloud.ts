import { type Computation, isPause } from '../../../curves/computation.ts';
import { MOST_CELLS, type Shape } from '../../../model/shape.ts';
import { assembleShape, powerOfTwo } from './assemble.ts';
import { BoundingBox, isFinitePoint } from './box.ts';

/** Points, in a model's own coordinates. One that is not finite is left out. */
export interface PointCloud {
  readonly positions: Float64Array;
  /** As in `Cells`. */
  readonly colours?: Uint8Array;
}

export function* pointCloudShape({ positions, colours }: PointCloud, name: string): Computation<Shape> {
  const total = positions.length / 3;
  const box = new BoundingBox();
  let count = 0;
  for (let point = 0; point < total; point++) {
    if (isPause(point)) yield;
    if (!isFinitePoint(positions, 3 * point)) continue;
    box.add(positions, 3 * point);
    count++;
  }
  if (count === 0)
    throw new RangeError('None of its points shows: each is transparent, or has no finite place.');

  const { centre, unit, radii } = box.fit();
  const cells = { centres: new Float32Array(3 * count), colours: colours && new Uint8Array(4 * count) };
  for (let point = 0, cell = 0; point < total; point++) {
    if (isPause(point)) yield;
    if (!isFinitePoint(positions, 3 * point)) continue;
    for (let axis = 0; axis < 3; axis++) {
      const place = (positions[3 * point + axis] - centre[axis]) / unit;
      // The centre is rounded, which shows if the points differ only in their last digits.
      cells.centres[3 * cell + axis] = Math.min(Math.max(place, -radii[axis]), radii[axis]);
    }
    if (colours && cells.colours) {
      for (let part = 0; part < 4; part++) cells.colours[4 * cell + part] = colours[4 * point + part];
    }
    cell++;
  }
  const length = recordsFor(count);
  return yield* assembleShape(cells, Math.min(count, length), { name, radii, length, cellReach: 0 });
}

/** Points' shares of the records differ by one, so each should have many, as far as memory allows. */
function recordsFor(points: number): number {
  return Math.max(powerOfTwo(32 * points, 2 ** 12, 2 ** 20), powerOfTwo(4 * points, 1, MOST_CELLS));
}
