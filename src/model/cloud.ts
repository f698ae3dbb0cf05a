import type { CloudShaders } from '../gpu/shader.ts';
import { formatNumber, integer, number } from './params.ts';

/** Markers for the compute rasteriser. */
export interface Cloud {
  readonly shader: CloudShaders;
  readonly count: number;
  /** A marker's diameter, in CSS pixels. */
  readonly size: number;
  /** The length of the tails, in seconds. */
  readonly trail: number;
  /** Roughly the area that the markers cover as seen, in world units. It sets the exposure. */
  readonly area: number;
}

/** What the rasteriser can draw, as parameters that a scene may offer. */
export const CLOUD = {
  count: integer({ default: 500_000, min: 1, max: 4e9, slider: 'log', hint: 'How many markers' }),
  size: number({
    default: 2,
    min: 0.5,
    max: 32,
    slider: 'log',
    hint: "A glowing marker's diameter in pixels",
  }),
  trail: number({ default: 0, min: 0, max: 5, hint: 'The length of the tails, in seconds' }),
};

/** With five echoes of 16 counts each, one pixel could hold them all in a u32. */
export const MOST_TRAILED_MARKERS = 50_000_000;

/** Throws if there are more markers than `condition`, a phrase, allows. */
export function limitCount(count: number, most: number, condition: string): void {
  if (count <= most) return;
  throw new RangeError(
    `count must be at most ${formatNumber(most)} with ${condition}, not ${formatNumber(count)}.`,
  );
}
