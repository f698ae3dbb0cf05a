import type { Cloud } from '../model/cloud.ts';

const FEWEST_ECHOES = 4;
const ECHOES_PER_SECOND = 1024;
const ECHO_BUDGET = 1_000_000;

/** Up to here each marker adds to all three counters. Past it colours average well from one. */
const MOST_SHARED_MARKERS = 2 ** 20;

/** The light at the centre of a marker that is alone. */
const LONE_PEAK = 6;
/** The light at the centre of a crowd that is so far away that it makes a single spot. */
const DISTANT_PEAK = 2;
/** In widths of the cloud a second. */
const TYPICAL_SPEED = 0.9;

export interface Exposure {
  readonly echoes: number;
  readonly echoWeight: number;
  /** What one marker adds to the counters. */
  readonly unit: number;
  /** Light for each count. */
  readonly gain: number;
  readonly spot: { reach: number; falloff: number; peak: number };
}

export function sharesMarkers({ count, trail }: Cloud): boolean {
  return count <= MOST_SHARED_MARKERS || trail > 0;
}

/** Chooses how a cloud is counted and lit, so that it looks alike at any count, size and zoom. */
export function exposureFor(cloud: Cloud, pixelRatio: number, pixelsPerUnit: number): Exposure {
  const { size: diameter, trail, area } = cloud;
  const count = Math.max(cloud.count, 1);
  const spot = gaussianSpot(diameter * pixelRatio);

  const affordable = Math.min(trail * ECHOES_PER_SECOND, ECHO_BUDGET / count);
  const tailEchoes = trail > 0 ? Math.max(Math.floor(affordable), FEWEST_ECHOES) : 0;
  const echoSpacing = (trail * TYPICAL_SPEED * Math.sqrt(area) * pixelsPerUnit) / Math.max(tailEchoes, 1);
  const echoWeight = Math.min(0.25 * spot.peak * echoSpacing, 0.6);
  const echoes = 1 + tailEchoes;

  const finestUnit = 2 ** Math.floor(Math.log2(2 ** 24 / (count * echoes)));
  const unit = sharesMarkers(cloud) ? Math.min(Math.max(finestUnit, 16), 256) : 1;

  // A crowd shares a fixed amount of light; a few markers get enough each to be seen.
  const sharedLight = Math.max(area * pixelsPerUnit ** 2, DISTANT_PEAK / spot.peak ** 2);
  const crowdLight = sharedLight / (count * (1 + (tailEchoes * echoWeight) / 3));
  const loneLight = LONE_PEAK / spot.peak ** 2;
  return { echoes, echoWeight, unit, spot, gain: 1 / (1 / crowdLight + 1 / loneLight) / unit };
}

/** A Gaussian with two standard deviations inside the marker's radius. */
function gaussianSpot(diameter: number): Exposure['spot'] {
  const sigma = diameter / 4;
  const reach = Math.max(Math.round(2.9 * sigma), 1);
  const falloff = Math.exp(-0.5 / sigma ** 2);
  let sum = 1;
  for (let step = 1; step <= reach; step++) sum += 2 * falloff ** (step * step);
  return { reach, falloff, peak: 1 / sum };
}
