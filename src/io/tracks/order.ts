// Sorts samples by track and then by time.
import type { ChunkedArray } from './chunked-array.ts';
import type { Samples } from './samples.ts';

/** `order` has the place of each sample among the rows, and `starts` each track's first sample. */
export interface Order {
  readonly order: Uint32Array<ArrayBuffer>;
  readonly starts: Uint32Array<ArrayBuffer>;
}

const EARTH_RADIUS = 6_371_008.8;
const RADIANS = Math.PI / 180;

/** A counting sort, which keeps the rows of a track in their order. */
export function orderByTrack({ tracks }: Samples, count: number): Order {
  const starts = new Uint32Array(count + 1);
  for (const piece of tracks.pieces()) for (let i = 0; i < piece.length; i++) starts[piece[i] + 1]++;
  for (let track = 0; track < count; track++) starts[track + 1] += starts[track];
  const next = starts.slice();
  const order = new Uint32Array(tracks.length);
  let row = 0;
  for (const piece of tracks.pieces()) for (let i = 0; i < piece.length; i++) order[next[piece[i]]++] = row++;
  return { order, starts };
}

/** Gives each sample its distance along its track for a time. Degrees give metres. */
export function timeByDistance(samples: Samples, { order, starts }: Order, isGeographic: boolean): void {
  const [x, y, z] = samples.axes;
  const change = (axis: ChunkedArray, from: number, to: number): number =>
    (axis.length > 0 && axis.at(to) - axis.at(from)) || 0;
  const measure = (from: number, to: number): number => {
    const [dx, dy, dz] = [change(x, from, to), change(y, from, to), change(z, from, to)];
    if (!isGeographic) return Math.hypot(dx, dy, dz);
    const narrowing = Math.cos(y.at(from) * RADIANS) * Math.cos(y.at(to) * RADIANS);
    const haversine = Math.sin((dy * RADIANS) / 2) ** 2 + narrowing * Math.sin((dx * RADIANS) / 2) ** 2;
    return Math.hypot(2 * EARTH_RADIUS * Math.asin(Math.sqrt(Math.min(1, haversine))), dz);
  };
  const distances = new Float64Array(order.length);
  for (let track = 0; track < starts.length - 1; track++) {
    for (let i = starts[track] + 1; i < starts[track + 1]; i++)
      distances[order[i]] = distances[order[i - 1]] + measure(order[i - 1], order[i]);
  }
  samples.times.append(distances);
}

/** Of a track's samples at one time, the first row is kept. `onRepeat` hears of each other one. */
export function orderByTime(
  { times, axes }: Samples,
  { order, starts }: Order,
  onRepeat: (track: number, isSamePlace: boolean) => void,
): Order {
  let length = 0;
  for (let track = 0; track < starts.length - 1; track++) {
    const [start, end] = [starts[track], starts[track + 1]];
    starts[track] = length;
    if (rises(times, order, start, end)) {
      if (length < start) order.copyWithin(length, start, end);
      length += end - start;
      continue;
    }
    order.subarray(start, end).sort((a, b) => times.at(a) - times.at(b) || a - b);
    order[length++] = order[start];
    for (let i = start + 1; i < end; i++) {
      const [row, last] = [order[i], order[length - 1]];
      if (times.at(row) > times.at(last)) order[length++] = row;
      else
        onRepeat(
          track,
          axes.every((axis) => axis.length === 0 || !(axis.at(row) - axis.at(last))),
        );
    }
  }
  starts[starts.length - 1] = length;
  return { order: order.subarray(0, length), starts };
}

function rises(times: ChunkedArray, order: Uint32Array, start: number, end: number): boolean {
  let last = -Infinity;
  for (let i = start; i < end; i++) {
    const time = times.at(order[i]);
    if (time <= last) return false;
    last = time;
  }
  return true;
}
