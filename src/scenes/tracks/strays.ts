// Real files have a few wild fixes, such as 0°N 0°E. The first view should not be stretched to hold them.
import { type Computation, isPause, RADIANS } from '../../index.ts';
import { stratifiedIndex } from './stratified.ts';

const POLLED_SAMPLES = 8192;
/** Strays are at most this share of the samples, or one among at least `FEWEST_SAMPLES`. */
const STRAY_SHARE = 0.005;
const FEWEST_SAMPLES = 50;
/** They lie outside the rest by this many times its size. */
const STRAY_DISTANCE = 3;

/** If there are strays, the positions of some samples that outline the rest. */
export function* outlineBulk(
  positions: ArrayLike<number>,
  isGeographic: boolean,
): Computation<number[] | undefined> {
  const samples = positions.length / 3;
  if (samples < FEWEST_SAMPLES) return undefined;
  const count = Math.min(samples, POLLED_SAMPLES);
  const polled = Array.from({ length: count }, (_, i) => stratifiedIndex(i, count, samples));
  const meridian = isGeographic ? meanLongitude(polled.map((sample) => positions[3 * sample])) : 0;
  const coordinate = (sample: number, axis: number): number => {
    const value = positions[3 * sample + axis];
    return isGeographic && axis === 0 ? value - 360 * Math.round((value - meridian) / 360) : value;
  };
  // On a map, heights do not count.
  const axes = isGeographic ? 2 : 3;
  const fence = findFence(
    Array.from({ length: axes }, (_, axis) => polled.map((at) => coordinate(at, axis))),
  );
  if (!fence) return undefined;
  const isInside = (sample: number): boolean => {
    for (let axis = 0; axis < axes; axis++) {
      const value = coordinate(sample, axis);
      if (value < fence[axis][0] || value > fence[axis][1]) return false;
    }
    return true;
  };

  let strays = 0;
  for (let sample = 0; sample < samples; sample++) {
    if (!isInside(sample)) strays++;
    if (isPause(sample)) yield;
  }
  if (strays === 0 || strays > Math.max(STRAY_SHARE * samples, 1)) return undefined;

  const inside = polled.filter(isInside);
  const [least, most] = [0, 1].map(() => [inside[0], inside[0], inside[0]]);
  for (let sample = 0; sample < samples; sample++) {
    if (isPause(sample)) yield;
    if (!isInside(sample)) continue;
    for (let axis = 0; axis < 3; axis++) {
      const value = coordinate(sample, axis);
      if (value < coordinate(least[axis], axis)) least[axis] = sample;
      if (value > coordinate(most[axis], axis)) most[axis] = sample;
    }
  }
  return [...inside, ...least, ...most].flatMap((sample) =>
    [0, 1, 2].map((axis) => positions[3 * sample + axis]),
  );
}

/** For each axis, the range that is not astray. There is none if nearly all samples are at one place. */
function findFence(axes: number[][]): number[][] | undefined {
  const ranges = axes.map((values) => {
    const sorted = Float64Array.from(values).sort();
    // Twice the share, since a poll may meet more than its part of them.
    const trimmed = Math.ceil(2 * STRAY_SHARE * sorted.length);
    return [sorted[trimmed], sorted[sorted.length - 1 - trimmed]];
  });
  const margin = STRAY_DISTANCE * Math.max(...ranges.map(([low, high]) => high - low));
  return margin > 0 ? ranges.map(([low, high]) => [low - margin, high + margin]) : undefined;
}

function meanLongitude(longitudes: number[]): number {
  const sum = (part: (angle: number) => number): number =>
    longitudes.reduce((total, degrees) => total + part(degrees * RADIANS), 0);
  return Math.atan2(sum(Math.sin), sum(Math.cos)) / RADIANS;
}
