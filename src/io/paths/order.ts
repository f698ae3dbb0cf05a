import { bisectLeft } from 'd3-array';
import { type Computation, isPause } from '../../curves/computation.ts';
import { areSideBySide, isContinuous, measureLength } from './continuity.ts';
import { SeveralTracksError } from './errors.ts';

/** Putting shuffled rows in order leaves at most this share of their length. */
const STRAIGHTENED = 0.75;
const REPEATED =
  'The same times come again and again, so this file holds several tracks, and a path is a single line. Read it as tracks.';

/**
 * The rows in order of time, or nothing if they are so already, or if some have no time.
 * A column that `isDoubtful` counts as the time only if the positions bear that out.
 */
export function* orderByTime(
  times: readonly number[],
  positions: readonly number[],
  isDoubtful = false,
): Computation<Uint32Array | undefined> {
  if (times.some(Number.isNaN)) return undefined;
  if (times.every((time, row) => row === 0 || time >= times[row - 1])) {
    if (yield* areSideBySide(positions, times)) throw new SeveralTracksError(REPEATED);
    return undefined;
  }
  // A sort with a comparing function would be too long for one task.
  const sorted = Float64Array.from(times).sort();
  yield;
  const order = new Uint32Array(times.length);
  const taken = new Uint32Array(times.length);
  let repeats = 0;
  for (let row = 0; row < times.length; row++) {
    const first = bisectLeft(sorted, times[row]);
    if (taken[first] > 0) repeats++;
    order[first + taken[first]++] = row;
    if (isPause(row)) yield;
  }
  if (repeats > Math.max(1, times.length / 4)) {
    if (isDoubtful && (yield* isContinuous(positions, numberRuns(times)))) return undefined;
    throw new SeveralTracksError(REPEATED);
  }
  if (!isDoubtful) return order;
  const [sortedLength, written] = [yield* measureLength(positions, order), yield* measureLength(positions)];
  return sortedLength <= STRAIGHTENED * written ? order : undefined;
}

/** For each row, how often the time has fallen so far. */
function numberRuns(times: readonly number[]): number[] {
  let falls = 0;
  return times.map((time, row) => (time < times[row - 1] ? ++falls : falls));
}
