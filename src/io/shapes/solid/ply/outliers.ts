import { type Computation, isPause } from '../../../../curves/computation.ts';
import { BoundingBox, isFinitePoint } from '../box.ts';

/** With fewer points, each may well be meant. */
const FEWEST_POINTS = 1000;
const SAMPLES = 20_000;
/** The core of a scan is its box without this share of the points at each side. */
const TAIL = 0.005;
/** Outliers are left out only if they would make the core this many times smaller. */
const WORST_SHRINKING = 4;
/** Then points are kept up to this far from the core, as a share of its longest side. */
const MARGIN = 0.5;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** Sets to NaN the few far points that would shrink a scan to a dot. */
export function* removeOutliers(positions: Float64Array): Computation {
  const all = new BoundingBox();
  const finite = new Uint32Array(positions.length / 3);
  let count = 0;
  for (let point = 0; point < finite.length; point++) {
    if (isPause(point)) yield;
    if (!isFinitePoint(positions, 3 * point)) continue;
    all.add(positions, 3 * point);
    finite[count++] = point;
  }
  if (count < FEWEST_POINTS) return;

  const { min, max } = findCore(positions, finite.subarray(0, count));
  const size = Math.max(...max.map((value, axis) => value - min[axis]));
  if (size === 0 || 2 * all.fit().unit < WORST_SHRINKING * size) return;
  for (let index = 0; index < positions.length; index++) {
    const distance = Math.max(min[index % 3] - positions[index], positions[index] - max[index % 3]);
    if (distance > MARGIN * size) positions[index] = Number.NaN;
    if (isPause(index)) yield;
  }
}

function findCore(positions: Float64Array, points: Uint32Array): BoundingBox {
  // Even steps could keep to one column of a depth camera's picture.
  const samples =
    points.length <= SAMPLES
      ? points
      : new Uint32Array(SAMPLES).map(
          (_, turn) => points[Math.floor(((turn * GOLDEN_RATIO) % 1) * points.length)],
        );
  const core = new BoundingBox();
  const tail = Math.floor(TAIL * samples.length);
  for (let axis = 0; axis < 3; axis++) {
    const sorted = Float64Array.from(samples, (point) => positions[3 * point + axis]).sort();
    core.min[axis] = sorted[tail];
    core.max[axis] = sorted[sorted.length - 1 - tail];
  }
  return core;
}
