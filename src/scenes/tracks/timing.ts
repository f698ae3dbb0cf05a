// The data's times, as `wgsl/scenes/tracks/playback.wgsl` counts them, and the gaps in them.
import { FRACTION_BITS, TICKS } from '../../../wgsl/scenes/tracks/playback.wgsl?constants';
import type { Computation, Tracks } from '../../index.ts';
import { alongTracks } from './chunks.ts';
import { stratifiedIndex } from './stratified.ts';

/** A step is a gap if it is this many times its track's median step, and this many times nine in ten of them. */
const OVER_MEDIAN = 10;
const OVER_MOST = 5;
const MOST_STEPS_SORTED = 63;
/** A step that is as long as the longest gap is flown, however each was rounded. */
const ROUNDING = 1 + 1e-6;

export interface Timing {
  readonly span: readonly [number, number];
  /** For each unit of the data's time. */
  readonly tickRate: number;
  /** For each track: its first tick, the bits that it counts below a tick, and its own longest gap. */
  readonly startTicks: Uint32Array;
  readonly shifts: Uint8Array;
  readonly ownGaps: Float64Array;
}

export function* measureTiming({ starts, times, timeUnit }: Tracks): Computation<Timing> {
  const count = starts.length - 1;
  let [first, last] = [Infinity, -Infinity];
  yield* alongTracks(starts, (_, from, end) => {
    first = Math.min(first, times[from]);
    last = Math.max(last, times[end - 1]);
  });
  const tickRate = last > first ? TICKS / (last - first) : 1;
  if (!(tickRate > 0 && tickRate < Infinity))
    throw new RangeError(`Times from ${first} to ${last} cannot be played. Give them in another unit.`);

  const startTicks = new Uint32Array(count);
  const shifts = new Uint8Array(count);
  const ownGaps = new Float64Array(count);
  yield* alongTracks(starts, (track, from) => {
    if (from !== starts[track]) return;
    startTicks[track] = (times[from] - first) * tickRate;
    const ticks = (times[starts[track + 1] - 1] - first) * tickRate - startTicks[track];
    shifts[track] = Math.min(Math.max(Math.clz32(ticks) - Math.clz32(TICKS - 1), 0), FRACTION_BITS);
    // Tracks that had no times have no gaps, however long one straight line is.
    ownGaps[track] = timeUnit === 'distance' ? Infinity : suitableGap(times, from, starts[track + 1] - 1);
  });
  return { span: [first, last], tickRate, startTicks, shifts, ownGaps };
}

/** The longest step that a track is flown across, given the parameter `maxGap`. */
export function longestStep({ ownGaps }: Timing, track: number, maxGap: number): number {
  return maxGap > 0 ? maxGap * ROUNDING : ownGaps[track];
}

/** Whether a marker flies from a sample to the next one of its track. */
export function isFlown(times: ArrayLike<number>, sample: number, longest: number): boolean {
  const step = times[sample + 1] - times[sample];
  return step > 0 && step <= longest;
}

/** The share of the span that has been played. The instant at which it ends shows the last time, not the first. */
export function phaseAt(time: number, duration: number): number {
  const rest = time % duration;
  if (rest === 0 && time > 0) return 1;
  return (rest < 0 ? rest + duration : rest) / duration;
}

export function dataTime({ span: [first, last] }: Timing, time: number, duration: number): number {
  const phase = phaseAt(time, duration);
  return phase === 1 ? last : first + phase * (last - first);
}

/** Whole ticks, and the fraction of one. */
export function splitTicks(ticks: number): number[] {
  const whole = Math.floor(ticks);
  return [whole, Math.floor((ticks - whole) * 2 ** FRACTION_BITS)];
}

const sortedSteps = new Float64Array(MOST_STEPS_SORTED);

function suitableGap(times: ArrayLike<number>, first: number, last: number): number {
  const steps = last - first;
  const taken = Math.min(steps, MOST_STEPS_SORTED);
  let count = 0;
  let shortest = Infinity;
  let longest = 0;
  for (let i = 0; i < taken; i++) {
    const sample = first + stratifiedIndex(i, taken, steps);
    const step = times[sample + 1] - times[sample];
    if (step === 0) continue;
    sortedSteps[count++] = step;
    shortest = Math.min(shortest, step);
    longest = Math.max(longest, step);
  }
  if (count === 0) return Infinity;
  // Even steps are the usual case, and need no sorting.
  if (longest <= 1.001 * shortest) return OVER_MEDIAN * longest * ROUNDING;
  const sorted = sortedSteps.subarray(0, count).sort();
  return (
    Math.max(OVER_MEDIAN * sorted[count >> 1], OVER_MOST * sorted[Math.floor(0.9 * (count - 1))]) * ROUNDING
  );
}
