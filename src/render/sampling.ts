// How many markers, samples and trails a cloud is drawn with.
import type { CounterLayout } from '../gpu/backend.ts';
import { CLOUD, type Cloud, hasLines } from '../model/cloud.ts';
import { type Styled, usesInk } from '../model/look.ts';
import { clamp } from '../model/params.ts';

/** Up to this count, each marker adds to all three counters. Above it, one counter each averages to the right colour. */
const MOST_SHARED_MARKERS = 2 ** 20;
const MOST_SHARED_IN_SHEET = 2 ** 23;
/** With a lens or a shutter, a few markers are drawn again and again, until there are this many samples. */
const FILM_SAMPLES = 2 ** 20;
const MOST_LIVE_SAMPLES = 2 ** 14;
/** The most workgroups along one side of a dispatch. */
const MOST_SAMPLES = 65_535;

/** Past this much trail in all, more lines only hide each other, so some markers draw them for the rest. */
const TRAIL_SECONDS = 2 ** 15;
const SHORTEST_BUDGETED_TRAIL = 0.25;
const LINK_BUDGET = 2 ** 19;
const LINKS_PER_SECOND = { min: 24, max: 1024 };
const FEWEST_LINKS = 4;
const MOST_TRAIL_SAMPLES = 64;

/** All of a look that decides which shaders and memory a picture needs. */
export interface Style {
  readonly isInk: boolean;
  readonly hasBloom: boolean;
  /** In stops. */
  readonly exposure: number;
  readonly hasLens: boolean;
  readonly hasShutter: boolean;
  /** The `samples` of an export, and otherwise 1. */
  readonly samples: number;
}

export interface Sampling {
  readonly variant: 'single' | 'shared' | 'sampled';
  readonly layout: CounterLayout;
  /** More than the cloud's count, if it is endless and the style asks for more samples. */
  readonly markers: number;
  /** How often each marker is drawn. */
  readonly samples: number;
}

/** As in `wgsl/render/trails.wgsl`. */
export interface TrailSampling {
  readonly count: number;
  readonly stride: number;
  readonly links: number;
  readonly samples: number;
}

export function styleFor(styled: Styled, samples = 1): Style {
  const { bloom, aperture, shutter, exposure } = styled.look;
  const isInk = usesInk(styled);
  return {
    isInk,
    hasBloom: bloom > 0 && !isInk,
    exposure,
    hasLens: aperture > 0,
    hasShutter: shutter > 0,
    samples,
  };
}

export function sampleMarkers(cloud: Cloud, style: Style): Sampling {
  const { count, isEndless } = cloud;
  const wanted = Math.min(style.samples, Math.floor(CLOUD.count.max / Math.max(count, 1)));
  const markers = isEndless ? count * wanted : count;
  const isFilmed = style.hasLens || style.hasShutter;
  const live = isFilmed ? Math.min(Math.ceil(FILM_SAMPLES / Math.max(markers, 1)), MOST_LIVE_SAMPLES) : 1;
  const samples = Math.min(isEndless ? live : live * wanted, MOST_SAMPLES);
  const sampling = { markers, samples };
  if (style.isInk) return { ...sampling, variant: 'sampled', layout: 'ink' };
  if (isFilmed || samples > 1) return { ...sampling, variant: 'sampled', layout: 'shared' };
  const mostShared = cloud.isSheet ? MOST_SHARED_IN_SHEET : MOST_SHARED_MARKERS;
  const variant = markers <= mostShared || hasLines(cloud) ? 'shared' : 'single';
  return { ...sampling, variant, layout: variant };
}

/** `speed` is that of a typical marker, in pixels a second. */
export function sampleTrails(seconds: number, markers: number, speed: number, style: Style): TrailSampling {
  const affordable = (style.samples * TRAIL_SECONDS) / Math.max(seconds, SHORTEST_BUDGETED_TRAIL);
  const stride = Math.max(Math.ceil(markers / affordable), 1);
  const count = Math.ceil(markers / stride);
  const spare = Math.floor(affordable / Math.max(count, 1));
  const samples = style.hasLens ? Math.min(Math.max(spare, 1), MOST_TRAIL_SAMPLES) : 1;

  // A link strays from its curve by the inverse square of their number: about half a pixel at the least.
  const least = 1.1 * Math.sqrt(speed);
  const budgeted = LINK_BUDGET / (Math.max(count, 1) * samples * seconds);
  const perSecond = clamp(clamp(budgeted, { min: least, max: 6 * least }), LINKS_PER_SECOND);
  return { count, stride, samples, links: Math.max(Math.ceil(seconds * perSecond), FEWEST_LINKS) };
}
