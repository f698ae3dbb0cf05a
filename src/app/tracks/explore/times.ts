import { clamp } from '../../../model/params.ts';
import type { TrackDetails } from '../../../scenes/tracks/details.ts';

const MOST_TRIES = 2000;

/** The first of the engine's times that shows a time of the data, or the nearest end. */
export function engineTime({ span: [first, last] }: TrackDetails, duration: number, time: number): number {
  return last > first ? duration * clamp((time - first) / (last - first), { min: 0, max: 1 }) : 0;
}

/** An early one of the engine's times at which a track has a marker. A filter may leave none. */
export function findLife(tracks: TrackDetails, duration: number, track: number): number | undefined {
  const { starts, times } = tracks.data;
  const [first, last] = [starts[track], starts[track + 1] - 1];
  const stride = Math.ceil((last - first + 1) / MOST_TRIES);
  // Between two samples first, since rounding can put the very instant of one outside the track's life.
  for (const share of [0.5, 0]) {
    for (let sample = first; sample <= last; sample += stride) {
      const next = times[Math.min(sample + 1, last)];
      const time = engineTime(tracks, duration, times[sample] + share * (next - times[sample]));
      if (tracks.markerAt(track, time)) return time;
    }
  }
  return undefined;
}
