import type { Tracks, Vector } from '../../index.ts';

/** What the scene tells the page about itself, as `details.tracks`. */
export interface TrackDetails {
  /** What is shown: the parameter `data`, or without it the generated sample. */
  readonly data: Tracks;
  readonly isSample: boolean;
  /** The data's first time and its last. */
  readonly span: readonly [number, number];
  /** The data's time at an engine's. */
  dataTime(time: number): number;
  /** How many markers there are, on average, in each of some even steps of the span. */
  readonly activity: Float64Array;
  readonly legend: Scale;
  /** What `filterBy` names, over all the data. */
  readonly filterScale?: Scale;
  /** A track's marker at an engine's time. Undefined while it has none. */
  markerAt(track: number, time: number): MarkerState | undefined;
}

/** The values of `track`, `speed`, `time` or a column. */
export type Scale = RangeScale | LabelScale | { readonly kind: 'tracks'; readonly title: string };

/** Its colours are those of `palette(t)` in `lib::palette`, from `low` to `high`. Those leave out a few outliers. */
export interface RangeScale {
  readonly kind: 'range';
  readonly title: string;
  /** `date` for seconds since 1970. */
  readonly unit: string;
  readonly low: number;
  readonly high: number;
  readonly min: number;
  readonly max: number;
}

/** Label `i` has the colour `swatch(i, labels.length, 0)`. The most common comes first. */
export interface LabelScale {
  readonly kind: 'labels';
  readonly title: string;
  readonly labels: readonly string[];
}

export interface MarkerState {
  /** The last sample that it has passed. */
  readonly sample: number;
  /** In the data's own axes. */
  readonly position: Vector;
  readonly world: Vector;
  /** In the data's units, or for degrees in metres, for each of its units of time. */
  readonly speed: number;
}
