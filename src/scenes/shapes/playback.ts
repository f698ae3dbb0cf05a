// Where the markers are between the shapes at some time. `playback.wgsl` works out the same, for trails too.
import { mix, saturate, smoothstep } from '../math.ts';
import type { Params } from './params.ts';

/** About how long the stir of a shape at rest takes to repeat. */
const RIPPLE_SECONDS = 5;

/** A step is one hold and the flight after it. */
export interface Playback {
  readonly stepSeconds: number;
  readonly holdShare: number;
  /** A loop has a whole number of ripples, so it repeats exactly. */
  readonly ripplesPerStep: number;
  /** From 0 up to the number of shapes. */
  stepAt(time: number): number;
  morphAt(time: number): number;
}

export function planPlayback({ morph, hold, flight }: Params, length: number): Playback {
  const stepSeconds = hold + flight;
  const holdShare = hold / stepSeconds;
  const ripples = Math.max(Math.round((length * stepSeconds) / RIPPLE_SECONDS), 1);
  const stepAt = (time: number): number => (time / stepSeconds) % length;
  return {
    stepSeconds,
    holdShare,
    ripplesPerStep: ripples / length,
    stepAt,
    morphAt(time) {
      if (morph !== null) return morph % length;
      const step = stepAt(time);
      return Math.floor(step) + saturate(((step % 1) - holdShare) / (1 - holdShare));
    },
  };
}

/** From 0 at rest to 1 while most markers are in flight. */
export function airborne(morph: number): number {
  const t = morph % 1;
  return smoothstep(0, 0.4, Math.min(t, 1 - t));
}

/** A measure of the shapes, eased from one to the next as the markers fly. */
export function blend<T>(list: readonly T[], morph: number, measure: (item: T) => number): number {
  const [from, to] = [0, 1].map((ahead) => measure(list[(Math.floor(morph) + ahead) % list.length]));
  return mix(from, to, smoothstep(0, 1, morph % 1));
}
