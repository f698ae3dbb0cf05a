// The values that tracks can be coloured or filtered by.
import { type Computation, RADIANS, type Tracks } from '../../index.ts';
import { alongTracks, inChunks } from './chunks.ts';
import type { LabelScale, RangeScale } from './details.ts';
import { EARTH_RADIUS } from './space.ts';
import type { Motion } from './spline.ts';
import { isFlown, longestStep } from './timing.ts';

const COLUMN_PREFIX = 'column:';
const MOST_LABELS = 2 ** 22;
/** The ramp leaves out this share of the values at each end, so that a few wild ones do not flatten it. */
const OUTLIERS = 0.01;
const MOST_VALUES_SORTED = 2 ** 14;

/** A number for each sample: its value, or its label's place in the scale. NaN is missing. */
export interface SampleValues {
  readonly scale: RangeScale | LabelScale;
  readonly numbers: ArrayLike<number>;
  /** Whether a value changes on the way to the next sample. */
  readonly blends: boolean;
}

export function hasValues({ columns = {} }: Tracks, name: string): boolean {
  return name === 'speed' || name === 'time' || Object.hasOwn(columns, columnName(columns, name));
}

export function* findValues(motion: Motion, name: string): Computation<SampleValues> {
  const { data, timing } = motion;
  const { columns = {}, timeUnit = '' } = data;
  if (name === 'time') {
    const [min, max] = timing.span;
    const scale = { kind: 'range', title: 'Time', unit: timeUnit, low: min, high: max, min, max } as const;
    return { scale, numbers: data.times, blends: true };
  }
  if (name === 'speed') {
    const numbers = yield* measureSpeeds(motion);
    return { scale: yield* rangeOf(numbers, 'Speed', speedUnit(data)), numbers, blends: false };
  }
  const title = columnName(columns, name);
  const column = columns[title];
  if (typeof column[0] === 'string') return yield* numberLabels(column as readonly string[], title);
  const numbers = column as ArrayLike<number>;
  return { scale: yield* rangeOf(numbers, title, ''), numbers, blends: true };
}

/** That of the piece that a sample begins, or else of the one that it ends. NaN if it has neither. */
export function speedAt({ data, timing, maxGap }: Motion, track: number, sample: number): number {
  const { starts, times } = data;
  const longest = longestStep(timing, track, maxGap);
  const leaves = sample + 1 < starts[track + 1] && isFlown(times, sample, longest);
  if (!leaves && !(sample > starts[track] && isFlown(times, sample - 1, longest))) return Number.NaN;
  const from = leaves ? sample : sample - 1;
  return stepLength(data, from) / (times[from + 1] - times[from]);
}

function columnName(columns: object, name: string): string {
  const bare = name.slice(COLUMN_PREFIX.length);
  return name.startsWith(COLUMN_PREFIX) && Object.hasOwn(columns, bare) ? bare : name;
}

function speedUnit({ isGeographic, unit, timeUnit }: Tracks): string {
  const length = isGeographic ? 'm' : unit;
  const time = timeUnit === 'date' ? 's' : timeUnit;
  return time && time !== 'distance' ? `${length ?? ''}/${time}` : '';
}

/** From a sample to the next, in the data's units. For degrees it is in metres, along a great circle. */
function stepLength({ positions, isGeographic }: Tracks, sample: number): number {
  const at = 3 * sample;
  const dx = positions[at + 3] - positions[at];
  const dy = positions[at + 4] - positions[at + 1];
  const dz = positions[at + 5] - positions[at + 2];
  if (!isGeographic) return Math.sqrt(dx * dx + dy * dy + dz * dz);
  const narrowing = Math.cos(positions[at + 1] * RADIANS) * Math.cos(positions[at + 4] * RADIANS);
  const haversine = Math.sin((dy * RADIANS) / 2) ** 2 + narrowing * Math.sin((dx * RADIANS) / 2) ** 2;
  const ground = 2 * EARTH_RADIUS * Math.asin(Math.sqrt(Math.min(haversine, 1)));
  return Math.sqrt(ground * ground + dz * dz);
}

function* measureSpeeds(motion: Motion): Computation<Float64Array> {
  const { starts, times } = motion.data;
  const speeds = new Float64Array(times.length);
  yield* alongTracks(starts, (track, first, end) => {
    for (let sample = first; sample < end; sample++) speeds[sample] = speedAt(motion, track, sample);
  });
  return speeds;
}

function* rangeOf(numbers: ArrayLike<number>, title: string, unit: string): Computation<RangeScale> {
  let [min, max, count] = [Infinity, -Infinity, 0];
  const stride = Math.ceil(numbers.length / MOST_VALUES_SORTED) | 1;
  const taken: number[] = [];
  yield* inChunks(numbers.length, (first, end) => {
    for (let i = first; i < end; i++) {
      const value = numbers[i];
      if (!Number.isFinite(value)) continue;
      if (value < min) min = value;
      if (value > max) max = value;
      if (count++ % stride === 0) taken.push(value);
    }
  });
  const hasMissing = count < numbers.length;
  if (count === 0) return { kind: 'range', title, unit, low: 0, high: 0, min: 0, max: 0, hasMissing };
  const sorted = Float64Array.from(taken).sort();
  const skipped = Math.floor(OUTLIERS * sorted.length);
  const [low, high] = [sorted[skipped], sorted[sorted.length - 1 - skipped]];
  const hasOutliers = skipped > 0 && low < high;
  return {
    kind: 'range',
    title,
    unit,
    low: hasOutliers ? low : min,
    high: hasOutliers ? high : max,
    min,
    max,
    hasMissing,
  };
}

function* numberLabels(texts: readonly string[], title: string): Computation<SampleValues> {
  const known = new Map<string, number>();
  const counts: number[] = [];
  const numbers = new Float32Array(texts.length);
  let hasMissing = false;
  yield* inChunks(texts.length, (first, end) => {
    for (let i = first; i < end; i++) {
      const text = texts[i];
      if (!text) {
        numbers[i] = Number.NaN;
        hasMissing = true;
        continue;
      }
      let number = text === texts[i - 1] ? numbers[i - 1] : known.get(text);
      if (number === undefined) {
        number = counts.push(0) - 1;
        known.set(text, number);
      }
      numbers[i] = number;
      counts[number]++;
    }
    if (known.size > MOST_LABELS)
      throw new RangeError(`The column "${title}" has too many different values to colour or filter by.`);
  });

  // Only the commonest can be told apart by colour, and sorting a million would hold up the page.
  const least = texts.length / MOST_VALUES_SORTED;
  const common: number[] = [];
  const rare: number[] = [];
  yield* inChunks(counts.length, (first, end) => {
    for (let number = first; number < end; number++) (counts[number] >= least ? common : rare).push(number);
  });
  const order = common.sort((a, b) => counts[b] - counts[a]).concat(rare);
  const found = [...known.keys()];
  const ranks = new Float32Array(order.length);
  const labels: string[] = [];
  yield* inChunks(order.length, (first, end) => {
    for (let rank = first; rank < end; rank++)
      ranks[order[rank]] = labels.push(String(found[order[rank]])) - 1;
  });
  yield* inChunks(numbers.length, (first, end) => {
    for (let i = first; i < end; i++) if (numbers[i] >= 0) numbers[i] = ranks[numbers[i]];
  });
  return { scale: { kind: 'labels', title, labels, hasMissing }, numbers, blends: false };
}
