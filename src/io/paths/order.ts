import { type Computation, isPause } from '../../curves/computation.ts';
import { SeveralTracksError } from './errors.ts';

/** The rows in order of time, or nothing if they are so already, or if some have no time. */
export function* orderByTime(times: readonly number[]): Computation<Uint32Array | undefined> {
  if (times.some(Number.isNaN) || times.every((time, row) => row === 0 || time >= times[row - 1]))
    return undefined;
  // A sort with a comparing function would be too long for one task.
  const sorted = Float64Array.from(times).sort();
  yield;
  const order = new Uint32Array(times.length);
  const taken = new Uint32Array(times.length);
  let repeats = 0;
  for (let row = 0; row < times.length; row++) {
    const first = findFirst(sorted, times[row]);
    if (taken[first] > 0) repeats++;
    order[first + taken[first]++] = row;
    if (isPause(row)) yield;
  }
  if (repeats > Math.max(1, times.length / 4)) {
    throw new SeveralTracksError(
      'The same times come again and again, so this file holds several tracks, and a path is a single line. Read it as tracks.',
    );
  }
  return order;
}

function findFirst(sorted: Float64Array, value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
