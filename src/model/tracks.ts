import { type Computation, isPause } from '../curves/computation.ts';
import { formatNumber, quote } from './params.ts';

/** A value for each sample. A missing number is NaN, and missing text is empty. */
export type Column = ArrayLike<number> | readonly string[];

/** Things that move, as samples sorted by track and then by time. It must not change once a scene has it. */
export interface Tracks {
  /** Each track's first sample, and then the total. */
  readonly starts: ArrayLike<number>;
  /** Rising within a track. Dates are seconds since 1970. */
  readonly times: ArrayLike<number>;
  /** Three a sample: x, y and z, or longitude, latitude and height in metres. */
  readonly positions: ArrayLike<number>;
  /** Without them, a track goes by its number. */
  readonly ids?: readonly string[];
  readonly isGeographic?: boolean;
  readonly columns?: Readonly<Record<string, Column>>;
  /** `date`, `s`, `frame`, or whatever else the times count. Tracks that had no times have `distance`. */
  readonly timeUnit?: string;
  /** The unit of positions that are not in degrees, such as `m` or `µm`. */
  readonly unit?: string;
}

export const MOST_SAMPLES = 2 ** 24;
export const MOST_TRACKS = 2 ** 21;

/** Work that throws, naming the first thing that is wrong. */
export function* checkTracks(tracks: Tracks): Computation {
  checkLengths(tracks);
  const { starts, times, positions, isGeographic } = tracks;
  for (let track = 0; track < starts.length - 1; track++) {
    const [first, end] = [starts[track], starts[track + 1]];
    if (!Number.isInteger(end) || end <= first || end > times.length) {
      throw new RangeError(
        `starts must rise in whole numbers, since each track needs a sample. starts[${track + 1}] is ${quote(end)}.`,
      );
    }
    for (let i = first; i < end; i++) {
      const latitude = positions[3 * i + 1];
      if (!Number.isFinite(times[i]) || (i > first && times[i] < times[i - 1]))
        throw new RangeError(
          `times must be finite, and rise within a track. times[${i}] is ${quote(times[i])}.`,
        );
      if (!(isCoordinate(positions[3 * i]) && isCoordinate(latitude) && isCoordinate(positions[3 * i + 2])))
        throw new RangeError(`positions must be numbers within ±1e30, and those of sample ${i} are not.`);
      if (isGeographic && Math.abs(latitude) > 90)
        throw new RangeError(
          `Sample ${i} has a latitude of ${latitude}. Longitude comes first, then latitude.`,
        );
      if (isPause(i)) yield;
    }
  }
}

function isCoordinate(value: number): boolean {
  return typeof value === 'number' && Math.abs(value) <= 1e30;
}

function checkLengths(tracks: Tracks): void {
  for (const name of ['starts', 'times', 'positions'] as const) {
    if (!isList(tracks[name]))
      throw new TypeError(
        `Tracks need ${name}, a list of numbers, as parseTracks gives. It is ${quote(tracks[name])}.`,
      );
  }
  const { starts, times, positions, ids, columns = {} } = tracks;
  const [count, samples] = [starts.length - 1, times.length];
  if (count < 1)
    throw new RangeError('There are no tracks. starts needs the first sample of each, and then the total.');
  for (const [found, most, noun] of [
    [samples, MOST_SAMPLES, 'samples'],
    [count, MOST_TRACKS, 'tracks'],
  ] as const) {
    if (found > most)
      throw new RangeError(`There can be ${formatNumber(most)} ${noun}, not ${formatNumber(found)}.`);
  }
  if (starts[0] !== 0 || starts[count] !== samples)
    throw new RangeError(
      `starts must begin with 0, and end with the number of times, ${formatNumber(samples)}.`,
    );
  checkLength('positions', positions, 3 * samples, 'three for each sample');
  if (ids !== undefined) checkLength('ids', ids, count, 'one for each track');
  for (const [name, column] of Object.entries(columns))
    checkLength(`The column ${quote(name)}`, column, samples, 'one for each sample');
}

function checkLength(title: string, list: unknown, length: number, reason: string): void {
  if (isList(list) && list.length === length) return;
  const found = isList(list) ? formatNumber(list.length) : quote(list);
  throw new RangeError(`${title} must have ${formatNumber(length)} values, ${reason}, not ${found}.`);
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}
