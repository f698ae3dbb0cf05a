// An index by time, so that a frame's cost follows the trails that show, and not the history that is stored.
// Tracks are cut into runs of a few samples. Those are sorted into levels by how long they last, and within a level
// by when they begin. The runs of a level that can reach into a stretch of time are then next to each other.
import { TICKS } from '../../../wgsl/scenes/tracks/playback.wgsl?constants';
import { RUN } from '../../../wgsl/scenes/tracks/trails.wgsl?constants';
import { type Computation, clamp, type Data, type Tracks } from '../../index.ts';
import { alongTracks, tabulate } from './chunks.ts';
import type { Timing } from './timing.ts';

/** Each has runs four times as long as the last. */
const LEVELS = 8;
const BUCKETS = 4 ** (LEVELS - 1);
const BUCKET_TICKS = TICKS / BUCKETS;
/** More than any rounding of a time. */
const MARGIN_TICKS = 8;

export interface RunIndex {
  /** `runs` in `wgsl/scenes/tracks/trails.wgsl`, and `tracks` in `head.wgsl`. */
  readonly runs: Data;
  readonly tracks: Data;
  /** The first run of each bucket of each level, and then the total. */
  readonly offsets: Uint32Array;
  /** The ticks that the longest run of each level lasts. */
  readonly longest: Float64Array;
}

/** `begins` and `skips` are as in `Trails` of `wgsl/scenes/tracks/trails.wgsl`. */
export interface RunSelection {
  readonly count: number;
  readonly begins: number[];
  readonly skips: number[];
}

export function* indexRuns({ starts, times }: Tracks, timing: Timing): Computation<RunIndex> {
  const { span, tickRate, startTicks, shifts, ownGaps } = timing;
  const eachRun = (visit: (slot: number, track: number, first: number) => void): Computation =>
    alongTracks(starts, (track, from, end) => {
      const last = starts[track + 1] - 1;
      for (let first = from + ((starts[track] - from) & (RUN - 1)); first < end; first += RUN) {
        const ticks = (times[Math.min(first + RUN, last)] - times[first]) * tickRate;
        const level = Math.min((33 - Math.clz32(ticks / BUCKET_TICKS)) >> 1, LEVELS - 1);
        longest[level] = Math.max(longest[level], ticks);
        visit(level * BUCKETS + bucketAt((times[first] - span[0]) * tickRate), track, first);
      }
    });

  // A counting sort.
  const longest = new Float64Array(LEVELS);
  const offsets = new Uint32Array(LEVELS * BUCKETS + 1);
  yield* eachRun((slot) => offsets[slot + 1]++);
  for (let slot = 1; slot < offsets.length; slot++) offsets[slot] += offsets[slot - 1];
  const next = offsets.slice();
  const count = offsets[LEVELS * BUCKETS];
  const sorted = new Uint32Array(2 * count);
  yield* eachRun((slot, track, first) => {
    const at = 2 * next[slot]++;
    sorted[at] = track;
    sorted[at + 1] = first;
  });

  const gap = new Float32Array(1);
  const gapBits = new Uint32Array(gap.buffer);
  const writeClock = (words: Uint32Array, at: number, track: number, lowBits: number): void => {
    gap[0] = gapInTicks(ownGaps[track], timing);
    words[at + 1] = lowBits | (shifts[track] << 24);
    words[at + 2] = startTicks[track];
    words[at + 3] = gapBits[0];
  };
  const runs = yield* tabulate(count, (words, firstRun, end) => {
    for (let run = firstRun, at = 0; run < end; run++, at += 4) {
      const track = sorted[2 * run];
      const first = sorted[2 * run + 1];
      const remaining = starts[track + 1] - first;
      const length = Math.min(remaining, RUN);
      // A piece also depends on one sample before it and two after its start, as far as the track has them.
      const before = first > starts[track] ? 1 : 0;
      const after = Math.min(remaining - length, 2);
      words[at] = first | ((length - 1) << 24) | (before << 26) | (after << 27);
      writeClock(words, at, track, track);
    }
  });
  const tracks = yield* tabulate(starts.length - 1, (words, first, end) => {
    for (let track = first, at = 0; track < end; track++, at += 4) {
      words[at] = starts[track];
      writeClock(words, at, track, starts[track + 1] - 1);
    }
  });
  return { runs, tracks, offsets, longest };
}

/** All the runs that reach into a stretch of ticks, and a few that do not. */
export function selectRuns({ offsets, longest }: RunIndex, since: number, until: number): RunSelection {
  const begins: number[] = [];
  const skips: number[] = [];
  let [count, lastEnd] = [0, 0];
  for (let level = 0; level < LEVELS; level++) {
    const first = offsets[level * BUCKETS + bucketAt(since - longest[level] - MARGIN_TICKS)];
    const end = offsets[level * BUCKETS + bucketAt(until + MARGIN_TICKS) + 1];
    begins.push(count);
    skips.push(first - lastEnd);
    count += end - first;
    lastEnd = end;
  }
  return { count, begins, skips };
}

/** Within what a float32 holds. */
export function gapInTicks(gap: number, { tickRate }: Timing): number {
  return clamp(gap * tickRate, { min: 2 ** -60, max: 2 * TICKS });
}

function bucketAt(ticks: number): number {
  return Math.min(Math.max(Math.floor(ticks / BUCKET_TICKS), 0), BUCKETS - 1);
}
