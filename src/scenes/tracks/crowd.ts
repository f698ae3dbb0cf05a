// How many markers there are, how far they go and how much they cover. The exposure follows from these.
import { vec3n } from 'wgpu-matrix';
import type { Computation, Vector } from '../../index.ts';
import { alongTracks } from './chunks.ts';
import { nearMiddle, type Space, toWorld } from './space.ts';
import { type Motion, pieceAt, pointOn } from './spline.ts';
import { stratifiedIndex } from './stratified.ts';
import { isFlown, longestStep } from './timing.ts';

const ACTIVITY_STEPS = 256;
/** Lengths and areas are estimated from this many samples. */
const MOST_PROBES = 2048;
const PROBES_PER_PATCH = 32;
/** The share of the samples, at each end, that says nothing of the data's size. */
const STRAYS = 0.02;
/** The area of many tracks is at least the square of this share of that size. */
const SMALLEST_SPREAD = 0.2;

export interface Crowd {
  readonly activity: Float64Array;
  /** How many markers there are round a typical one. */
  readonly alive: number;
  /** The length of all tracks, and of one piece. */
  readonly length: number;
  readonly pieceLength: number;
  /** How far a typical marker would go in the whole span. */
  readonly reach: number;
  /** Nine pieces in ten stray less than this from a straight line. */
  readonly bend: number;
  /** What the tracks would cover if all were as dense as they typically are. */
  readonly area: number;
}

export function* measureCrowd(motion: Motion, space: Space): Computation<Crowd> {
  const activity = yield* measureActivity(motion);
  const total = activity.reduce((sum, count) => sum + count, 0);
  const alive = Math.max(activity.reduce((sum, count) => sum + count * count, 0) / total || 0, 1);
  const { starts } = motion.data;
  const { places, ...pieces } = yield* probe(motion, 0, starts.length - 1);
  const reach = pieces.length / (total / ACTIVITY_STEPS) || 0;
  return { ...pieces, activity, alive, reach, area: measureArea(places, space, starts.length - 1) };
}

/** Looks at samples from all over some tracks. */
export function* probe(
  motion: Motion,
  firstTrack: number,
  endTrack: number,
): Computation<Pick<Crowd, 'length' | 'pieceLength' | 'bend'> & { places: Vector[] }> {
  const { data, timing, layout, maxGap } = motion;
  const { starts, times, positions } = data;
  const samples = starts[endTrack] - starts[firstTrack];
  const probes = Math.min(samples, MOST_PROBES);
  const places: Vector[] = [];
  const bends: number[] = [];
  let [track, length] = [firstTrack, 0];
  for (let i = 0; i < probes; i++) {
    const sample = starts[firstTrack] + stratifiedIndex(i, probes, samples);
    while (starts[track + 1] <= sample) track++;
    places.push(toWorld(layout, positions, 3 * sample, []));
    if (sample + 1 < starts[track + 1] && isFlown(times, sample, longestStep(timing, track, maxGap))) {
      const { points } = pieceAt(motion, track, sample);
      length += vec3n.length(points[3]);
      bends.push(Math.max(offChord(points, 1 / 3), offChord(points, 2 / 3)));
    }
    if (i % 256 === 255) yield;
  }
  bends.sort((a, b) => a - b);
  const bend = bends[Math.ceil(0.9 * (bends.length - 1))] ?? 0;
  return { places, length: (length * samples) / probes, pieceLength: length / probes, bend };
}

/** Doubled, since a curve can stray further at other places. */
function offChord(points: readonly Vector[], t: number): number {
  const chord = points[3];
  const across = vec3n.length(vec3n.cross(pointOn(points, t), chord)) / vec3n.length(chord);
  return 2 * across || 0;
}

function* measureActivity({ data, timing, maxGap }: Motion): Computation<Float64Array> {
  const { starts, times } = data;
  const [first, last] = timing.span;
  // How the mean count changes from each step to the next.
  const changes = new Float64Array(ACTIVITY_STEPS + 2);
  const change = (time: number, by: number): void => {
    const at = ((time - first) / (last - first)) * ACTIVITY_STEPS;
    const step = Math.floor(at);
    changes[step] += by * (step + 1 - at);
    changes[step + 1] += by * (at - step);
  };
  let wasFlying = false;
  yield* alongTracks(starts, (track, from, end) => {
    const longest = longestStep(timing, track, maxGap);
    const lastSample = starts[track + 1] - 1;
    for (let sample = from; sample < end; sample++) {
      const isFlying = sample < lastSample && isFlown(times, sample, longest);
      if (isFlying !== wasFlying) change(times[sample], isFlying ? 1 : -1);
      wasFlying = isFlying;
    }
  });
  let count = 0;
  return changes.slice(0, ACTIVITY_STEPS).map((by) => {
    count += by;
    return Math.max(count, 0);
  });
}

/** Halves the places again and again into patches of equal number, and puts the patches' areas together. */
function measureArea(places: Vector[], space: Space, tracks: number): number {
  const { layout, low, high } = space;
  const whole = vec3n.subtract(high, low);
  // A box is seen with its places behind each other. A globe's are on its surface.
  const flattened = layout === 'globe' ? -1 : whole.indexOf(Math.min(...whole));
  const sidesOf = (patch: Vector[], strays: number): number[] =>
    [0, 1, 2].map((axis) => {
      const values = Float64Array.from(patch, (place) => place[axis]).sort();
      const skipped = Math.floor(strays * values.length);
      return axis === flattened ? 0 : values[values.length - 1 - skipped] - values[skipped];
    });

  const widths: number[] = [];
  const split = (patch: Vector[]): void => {
    const sides = sidesOf(patch, 0);
    const [longest, second] = sides.toSorted((a, b) => b - a);
    if (patch.length <= PROBES_PER_PATCH) {
      // Even a road has some width.
      widths.push(Math.sqrt(longest * Math.max(second, longest / 4)));
      return;
    }
    const axis = sides.indexOf(longest);
    patch.sort((a, b) => a[axis] - b[axis]);
    split(patch.slice(0, patch.length >> 1));
    split(patch.slice(patch.length >> 1));
  };
  const seen = places.map((place) => nearMiddle(space, place));
  split(seen);

  // The largest patches may only be stretched by a stray.
  const kept = widths.sort((a, b) => a - b).slice(0, Math.ceil(0.85 * widths.length));
  const typicalWidth = kept.reduce((sum, width) => sum + width, 0) / kept.length;
  // Those that stand in a heap must not dim those that travel, and a few thin lines are no crowd.
  const spread = SMALLEST_SPREAD + (1 - SMALLEST_SPREAD) / Math.sqrt(tracks);
  const extent = Math.max(...sidesOf(seen, STRAYS)) || Math.max(...whole) || 1;
  return Math.max(typicalWidth ** 2 * widths.length, (spread * extent) ** 2);
}
