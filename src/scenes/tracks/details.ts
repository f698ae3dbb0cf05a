import type { Tracks, Vector } from '../../index.ts';
import type { Model } from './model.ts';
import type { Params } from './params.ts';
import { nearMiddle, toData } from './space.ts';
import { locate } from './spline.ts';
import { dataTime } from './timing.ts';
import { speedAt } from './values.ts';

/** What the scene tells the page about itself, as `details.tracks`. */
export interface TrackDetails {
  /** What is shown: the parameter `data`, or without it the generated sample. */
  readonly data: Tracks;
  readonly isSample: boolean;
  /** Those of this picture. An engine's can be ahead of what it shows. */
  readonly params: Params;
  /** The data's first time and its last. */
  readonly span: readonly [number, number];
  /** The data's time at an engine's. */
  dataTime(time: number): number;
  /** How many markers there are, on average, in each of some even steps of the span. */
  readonly activity: Float64Array;
  readonly legend: Scale;
  /** What `filterBy` names, over all the data. */
  readonly filterScale?: Scale;
  /** A track's marker at an engine's time. Undefined while it has none, or the filter hides it. */
  markerAt(track: number, time: number): MarkerState | undefined;
}

/** The values of `track`, `speed`, `time` or a column. */
type Scale = RangeScale | LabelScale | { readonly kind: 'tracks'; readonly title: string };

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
  /** Whether any sample has no value. Those are grey. */
  readonly hasMissing?: boolean;
}

/** Label `i` has the colour `swatch(i, labels.length, 0)`. The most common comes first. */
export interface LabelScale {
  readonly kind: 'labels';
  readonly title: string;
  readonly labels: readonly string[];
  readonly hasMissing?: boolean;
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

export function describeDetails(model: Model, params: Params): TrackDetails {
  const { data: given, duration } = params;
  const { motion, crowd, colours, filtered, paints } = model;
  const { data, timing, layout } = motion;
  return {
    data,
    isSample: given === null,
    params,
    span: timing.span,
    dataTime: (time) => dataTime(timing, time, duration),
    activity: crowd.activity,
    legend: colours?.scale ?? { kind: 'tracks', title: 'Track' },
    filterScale: filtered?.scale,
    markerAt(track, time) {
      const { sample, world, isAlive } = locate(motion, track, dataTime(timing, time, duration));
      if (!isAlive || !paints.isShown(sample)) return undefined;
      const position = toData(layout, world);
      return {
        sample,
        position,
        world: nearMiddle(model.placed.grid, world),
        speed: speedAt(motion, track, sample),
      };
    },
  };
}
