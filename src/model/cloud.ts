import type { CloudShaders, CurveShaders } from '../gpu/shader.ts';
import { formatNumber, integer, number } from './params.ts';
import type { Count } from './picture.ts';

/** Markers for the compute rasteriser. */
export interface Cloud {
  readonly shader: CloudShaders;
  readonly count: number;
  /** A marker's diameter, in CSS pixels. */
  readonly size: number;
  /** The length of the trails, in seconds. */
  readonly trail: number;
  /** Roughly the area that the markers cover as seen, in world units. It sets the exposure. */
  readonly area: number;
  /** The area in each frame, in place of `area`, for markers that spread out and gather. */
  areaAt?(time: number): number;
  /** The mean density over that area, as ink. At 5, the default, it is solid. Less leaves fine threads their tone. */
  readonly ink?: number;
  /** Markers fade with their distance from the camera, to nothing this far behind the layer's origin. */
  readonly haze?: number;
  /** Whether each marker's colour is from `lib::palette`, or a blend of those colours. Big clouds then have less colour noise. */
  readonly keepsToPalette?: boolean;
  /** Whether the markers lie in even sheets of colour, where it takes more of them to hide colour noise. */
  readonly isSheet?: boolean;
  /** Whether every index, also past `count`, is one more marker of the same crowd. Exports can then draw more. */
  readonly isEndless?: boolean;
  /** How many markers usually show at a time, if weights hide many. They share the light of the whole crowd. */
  readonly shown?: number;
  readonly curves?: Curves;
}

/** Cubic curves that are drawn with a cloud's markers, as wide as those. Lengths are in the layer's units. */
export interface Curves {
  readonly shader: CurveShaders;
  /** The number of chains in a frame. Each chain has at most `longest` curves. */
  readonly count: Count;
  readonly longest: number;
  /** The total length of the curves that usually show, each times its brightness. It sets the exposure. */
  readonly length: number;
  /** The length of a typical curve. */
  readonly typicalLength: number;
  /** How far the more bent ones stray from a straight line. WebGL2 uses it to choose how finely to cut them. */
  readonly bend: number;
}

export function hasLines({ trail, curves }: Cloud): boolean {
  return trail > 0 || curves !== undefined;
}

/** What the rasteriser can draw, as parameters that a scene may offer. */
export const CLOUD = {
  count: integer({
    default: 500_000,
    min: 1,
    max: 4e9,
    slider: 'log',
    label: 'Markers',
    hint: 'Type any count, such as 250k or 4M',
  }),
  size: number({
    default: 2,
    min: 0.5,
    max: 32,
    slider: 'log',
    label: 'Marker size',
    unit: 'px',
    hint: "A glowing marker's diameter in pixels",
  }),
  trail: number({
    default: 0,
    min: 0,
    max: 5,
    label: 'Trail',
    unit: 's',
    hint: 'How much of its past each marker shows',
  }),
};

export const MOST_TRAILED_MARKERS = 50_000_000;

/** How far a cloud's `count` and `trail` can go, for a scene's `limits`. */
export function cloudLimits({
  count,
  trail,
}: Pick<Cloud, 'count' | 'trail'>): Record<'count' | 'trail', { max: number }> {
  return {
    count: { max: trail > 0 ? MOST_TRAILED_MARKERS : CLOUD.count.max },
    trail: { max: count > MOST_TRAILED_MARKERS ? 0 : CLOUD.trail.max },
  };
}

/** Throws if there are more markers than `condition`, a phrase, allows. */
export function limitCount(count: number, most: number, condition: string): void {
  if (count <= most) return;
  throw new RangeError(
    `count must be at most ${formatNumber(most)} with ${condition}, not ${formatNumber(count)}.`,
  );
}
