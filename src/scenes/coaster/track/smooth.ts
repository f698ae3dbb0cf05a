import { type Computation, isPause } from '../../../index.ts';

/** A moving average over `reach` samples each way, in place. It narrows toward the ends, so a steady slope is kept. */
export function* smooth(values: Float64Array, reach: number): Computation {
  const { length } = values;
  const sums = new Float64Array(length + 1);
  for (let i = 0; i < length; i++) {
    sums[i + 1] = sums[i] + values[i];
    if (isPause(i)) yield;
  }
  for (let i = 0; i < length; i++) {
    const half = Math.min(reach, i, length - 1 - i);
    values[i] = (sums[i + half + 1] - sums[i - half]) / (2 * half + 1);
    if (isPause(i)) yield;
  }
}

/** Spreads any change steeper than `most` a sample evenly before and after it, in place. */
export function* limitSlope(values: Float64Array, most: number): Computation {
  const late = values.slice();
  for (let i = 1; i < values.length; i++) {
    late[i] = approach(late[i - 1], values[i], most);
    if (isPause(i)) yield;
  }
  let early = values[values.length - 1];
  for (let i = values.length - 1; i >= 0; i--) {
    early = approach(early, values[i], most);
    values[i] = (late[i] + early) / 2;
    if (isPause(i)) yield;
  }
}

function approach(level: number, target: number, most: number): number {
  return level + Math.min(Math.max(target - level, -most), most);
}
