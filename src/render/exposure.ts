import { MOST_COUNT } from '../../wgsl/render/fold.wgsl?constants';
import type { Cloud } from '../model/cloud.ts';
import type { Look } from '../model/look.ts';
import { clamp } from '../model/params.ts';
import { type Sampling, type Style, sampleMarkers, sampleTrails, type TrailSampling } from './sampling.ts';

/** The light at the centre of a marker that is alone. */
const LONE_PEAK = 4.5;
/** The light at the centre of a crowd that is so far away that it makes a single spot. */
const DISTANT_PEAK = 2;
/** A crowd's mean light. A saturated colour has about 1.5 in its three channels. */
const CROWD_LIGHT = 0.7;
/** A crowd's mean density of ink, which covers all but a hundredth. */
const CROWD_INK = 5;
/** The light in a lone marker's disc or streak, when it is a little out of focus or moves as most do. */
const BLURRED_LIGHT = 0.2;
/** The light along the middle of a curve, as a share of the light at a marker's centre. */
const CURVE_BRIGHTNESS = 0.5;
/** A typical marker's speed, in widths of the cloud a second. */
const TYPICAL_SPEED = 0.9;
/** The least light that shows as a level on screen. */
const FAINTEST_LIGHT = 2e-5;

/** Links are cut to the view, so on average they are no longer than this, however close the camera comes. */
const LONGEST_LINK = 512;

/** The most light that a spot may lose from a pixel by being cut off early. */
const MOST_CUT_LIGHT = 0.001;

/** The clearness at a layer's origin, if its cloud has haze. Markers in front of that are brighter. */
export const MEAN_CLEARNESS = 0.28;

/** How a cloud appears in one frame, in device pixels. */
export interface CloudScale {
  readonly pixelRatio: number;
  readonly pixelsPerUnit: number;
  /** This frame's area, in place of the cloud's `area`. */
  readonly area?: number;
  /** The radius of the blur, for a marker that is a little out of focus. */
  readonly typicalBlur: number;
  /** The most curves that the frame draws. */
  readonly curves: number;
}

/** As in `wgsl/render/spot.wgsl`. */
export type Spot = Readonly<Record<'reach' | 'falloff' | 'peak', number>>;

export interface Exposure extends Sampling {
  /** As in `wgsl/render/trails.wgsl`. A trail's work is in pixels, which cost about what markers do. */
  readonly trails?: TrailSampling & Readonly<Record<'weight' | 'linkPixels' | 'workEach', number>>;
  /** The share of a whole marker that a pixel's length of a curve adds. */
  readonly curveWeight: number;
  /** What one whole marker adds to a counter. */
  readonly unit: number;
  /** Light, or density of ink, for each count. */
  readonly gain: number;
  readonly spot: Spot;
}

/** Chooses how a cloud is counted and lit, so that it looks alike at any count, size and zoom. */
export function exposureFor(cloud: Cloud, look: Look, style: Style, scale: CloudScale): Exposure {
  const sampling = sampleMarkers(cloud, style);
  const count = Math.max(cloud.count, 1);
  const drawn = Math.max(sampling.markers, 1) * sampling.samples;
  const diameter = cloud.size * scale.pixelRatio;
  const { peak } = gaussianSpot(diameter, 1);
  const area = (scale.area ?? cloud.area) * scale.pixelsPerUnit ** 2;
  const speed = TYPICAL_SPEED * Math.sqrt(area);

  // Where it starts, a trail is a quarter as bright as its marker, and on average a third of that.
  const trailWeight = 0.25 * peak;
  const trailPixels = cloud.trail * speed;
  const cuts = cloud.trail > 0 ? sampleTrails(cloud.trail, sampling.markers, speed, style) : undefined;
  const trails = cuts && {
    ...cuts,
    linkPixels: trailPixels / cuts.links,
    workEach: cuts.samples * Math.ceil(4 * cuts.links + Math.min(trailPixels, LONGEST_LINK * cuts.links)),
    weight: (trailWeight * cuts.stride * sampling.samples) / cuts.samples,
  };

  // A crowd shares a fixed amount of light; a few markers get enough each to be seen.
  const sharedLight = Math.max(
    (style.isInk ? (cloud.ink ?? CROWD_INK) : CROWD_LIGHT) * area,
    DISTANT_PEAK / peak ** 2,
  );
  const curveWeight = CURVE_BRIGHTNESS * peak;
  const curveLight = curveWeight * (cloud.curves?.length ?? 0) * scale.pixelsPerUnit;
  const shown = Math.max(cloud.shown ?? count, 1);
  const crowdLight = sharedLight / (shown * (1 + (trailWeight * trailPixels) / 3) + curveLight);
  const blurredArea = Math.PI * scale.typicalBlur ** 2 + (look.shutter * speed) / peak;
  const loneLight = Math.max(LONE_PEAK / peak ** 2, BLURRED_LIGHT * blurredArea);
  const clearness = cloud.haze ? MEAN_CLEARNESS : 1;
  const light = 2 ** look.exposure / (1 / crowdLight + 1 / loneLight) / clearness;

  // At worst every link of every trail puts its light in one pixel.
  const most =
    drawn * (1 + (trails ? trailWeight * Math.max(trails.links, trailPixels) : 0)) +
    (scale.curves * drawn) / count;
  // Curves are seen one by one on zooming in, however many there are, so they need a fine unit.
  const unit = chooseUnit(sampling, cloud.curves ? 1 : drawn, most);
  const perCount = sampling.variant === 'single' ? 3 / unit : 1 / unit;
  const spot = gaussianSpot(diameter, light * peak ** 2);
  const gain = (light * perCount * count) / drawn;
  return { ...sampling, trails, curveWeight: (curveWeight * drawn) / count, unit, spot, gain };
}

/**
 * What a whole marker adds to a counter. It is as fine as WebGL2's floats can add up without a fold, but never
 * so fine that `most` markers overflow a counter. For huge crowds with trails it is under 1, which dithering makes up for.
 */
function chooseUnit({ layout }: Sampling, drawn: number, most: number): number {
  const within = (limit: number): number => 2 ** Math.floor(Math.log2(limit));
  const exact = clamp(within(2 ** 24 / drawn), { min: layout === 'ink' ? 64 : 16, max: 2 ** 16 });
  return Math.min(layout === 'single' ? 1024 : exact, within(MOST_COUNT / most));
}

/**
 * A Gaussian with two standard deviations inside the marker's radius. It is cut off in a square, so a big one
 * reaches to where a few markers of this brightness no longer show.
 */
function gaussianSpot(diameter: number, brightness: number): Spot {
  const sigma = diameter / 4;
  const fadesOut = sigma * Math.sqrt(2 * Math.log(Math.max((4 * brightness) / FAINTEST_LIGHT, 1)));
  const reach = Math.max(Math.round(2.9 * sigma), Math.floor(fadesOut) - 2, 1);
  const falloff = Math.exp(-0.5 / sigma ** 2);
  let sum = 1;
  for (let step = 1; step <= reach; step++) sum += 2 * falloff ** (step * step);
  return { reach, falloff, peak: 1 / sum };
}

/** Whether spots of this diameter, in device pixels, can be cut off at `reach` even round the brightest lone marker. */
export function fadesWithin(reach: number, diameter: number, { exposure }: Style): boolean {
  const brightest = (2 ** exposure * LONE_PEAK) / MEAN_CLEARNESS;
  const { falloff } = gaussianSpot(diameter, 1);
  return Math.max(brightest, 1) * falloff ** ((reach + 1) ** 2) < MOST_CUT_LIGHT;
}
