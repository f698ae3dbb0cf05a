import {
  CLOUD,
  choice,
  cloudLimits,
  integer,
  limitCount,
  number,
  path,
  toggle,
  type Values,
} from '../../index.ts';
import { displacement, level, rockParams } from '../landform-params.ts';
import { seed } from '../seed.ts';

const MOST_SOLID_MARKERS = 1_000_000;
const crowds = { mode: ['cloud', 'orbit', 'stream'] };
export const inOrbit = { mode: ['orbit'] };
const ofRock = { group: 'Asteroid', when: inOrbit };

export const params = {
  mode: choice(['controls', 'marker', 'cloud', 'orbit', 'stream'], {
    default: 'cloud',
    label: 'Mode',
    hint: 'One marker with its control points, one alone, a cloud, orbits, or a stream along a path',
  }),
  count: { ...CLOUD.count, when: crowds },
  flocks: integer({
    default: 7,
    min: 0,
    max: 64,
    label: 'Flocks',
    when: crowds,
    hint: 'How many there are. At 0 every marker is independent',
  }),
  style: choice(['auto', 'solid', 'glow'], {
    default: 'auto',
    label: 'Style',
    group: 'Markers',
    when: { mode: ['marker', 'cloud', 'orbit', 'stream'] },
    hint: 'Solid darts, or glowing points. Auto takes darts for up to 2,000 markers',
  }),
  size: { ...CLOUD.size, group: 'Markers' },
  trail: { ...CLOUD.trail, group: 'Markers' },
  seed,
  loop: integer({
    default: 0,
    min: 0,
    max: 3600,
    sliderRange: { min: 0, max: 60 },
    label: 'Loop',
    unit: 's',
    hint: 'Everything repeats after this many seconds. At 0 it never does',
  }),
  level: { ...level, default: 6, ...ofRock },
  displacement: { ...displacement, ...ofRock },
  roughness: { ...rockParams.roughness, ...ofRock },
  craters: { ...rockParams.craters, ...ofRock },
  elongation: { ...rockParams.elongation, ...ofRock },
  material: { ...rockParams.material, ...ofRock },
  altitude: number({
    default: 0.2,
    min: 0,
    max: 3,
    label: 'Altitude',
    unit: 'radii',
    when: inOrbit,
    hint: 'How far the markers fly above the highest peak',
  }),
  construction: toggle({
    default: false,
    label: 'Construction',
    when: inOrbit,
    hint: "Show how the first marker's place is found",
  }),
  path: path(),
  spread: number({
    default: 0.2,
    min: 0,
    max: 1,
    label: 'Spread',
    when: { mode: ['stream'] },
    hint: "How far markers stray, as a share of the path's radius",
  }),
};

export type SwarmParams = Values<typeof params>;

export function markerCount({ mode, count }: SwarmParams): number {
  return mode === 'controls' || mode === 'marker' ? 1 : count;
}

export function checkLimits(values: SwarmParams): void {
  if (values.style === 'solid') limitCount(markerCount(values), MOST_SOLID_MARKERS, 'style=solid');
}

export function findLimits(values: SwarmParams): ReturnType<typeof cloudLimits> {
  const limits = cloudLimits({ count: markerCount(values), trail: values.trail });
  return values.style === 'solid' ? { ...limits, count: { max: MOST_SOLID_MARKERS } } : limits;
}
