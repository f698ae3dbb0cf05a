// Where the data's coordinates lie in the world, whose Y is up.

import { type Computation, isPause, RADIANS, type Tracks, type Vector } from '../../index.ts';
import { wrap } from '../math.ts';
import { measureRegion, type Region } from './region.ts';
import { outlineBulk } from './strays.ts';

/** In metres, as Web Mercator has it. */
export const EARTH_RADIUS = 6_378_137;
export const MAP_WIDTH = 2 * Math.PI * EARTH_RADIUS;
/** Where the map is as high as it is wide. */
const LAST_LATITUDE = 85.0511287798066;

/**
 * `y` keeps the data's axes, and `z` turns (x, y, z) into (x, z, -y). `flat` is Web Mercator in the equator's metres,
 * with north along -Z; it repeats every `MAP_WIDTH` along X. `globe` has north along Y, and longitude 0 along Z.
 */
export type Layout = 'y' | 'z' | 'flat' | 'globe';

export interface Space {
  readonly layout: Layout;
  /** The corners of the box round all samples. On the flat map it goes the short way, so it can pass the date line. */
  readonly low: Vector;
  readonly high: Vector;
  /** Only on the globe. */
  readonly region?: Region;
  /** If a few samples lie far from the rest, the space of the rest. */
  readonly bulk?: Space;
}

export function chooseLayout(data: Tracks, up: 'y' | 'z', projection: 'flat' | 'globe'): Layout {
  return data.isGeographic ? projection : up;
}

/** Writes to `world` the place of the three coordinates from `positions[at]` on. */
export function toWorld(layout: Layout, positions: ArrayLike<number>, at: number, world: Vector): Vector {
  const x = positions[at];
  const y = positions[at + 1];
  const z = positions[at + 2];
  if (layout === 'y') return set(world, x, y, z);
  if (layout === 'z') return set(world, x, z, -y);
  if (layout === 'flat') {
    const sine = Math.sin(Math.min(Math.max(y, -LAST_LATITUDE), LAST_LATITUDE) * RADIANS);
    // Heights are stretched as the map is.
    return set(
      world,
      EARTH_RADIUS * x * RADIANS,
      z / Math.sqrt(1 - sine * sine),
      -EARTH_RADIUS * Math.atanh(sine),
    );
  }
  const radius = EARTH_RADIUS + z;
  const ring = radius * Math.cos(y * RADIANS);
  return set(
    world,
    ring * Math.sin(x * RADIANS),
    radius * Math.sin(y * RADIANS),
    ring * Math.cos(x * RADIANS),
  );
}

/** The inverse of `toWorld`. */
export function toData(layout: Layout, [x, y, z]: Vector): Vector {
  if (layout === 'y') return [x, y, z];
  if (layout === 'z') return [x, -z, y];
  if (layout === 'flat') {
    const latitude = Math.atan(Math.sinh(-z / EARTH_RADIUS));
    return [shortWay(x) / EARTH_RADIUS / RADIANS, latitude / RADIANS, y * Math.cos(latitude)];
  }
  const latitude = Math.atan2(y, Math.hypot(x, z));
  return [Math.atan2(x, z) / RADIANS, latitude / RADIANS, Math.hypot(x, y, z) - EARTH_RADIUS];
}

/** A distance along the flat map's X, less any whole turns of the Earth. */
export function shortWay(x: number): number {
  return wrap(x, MAP_WIDTH);
}

export function* measureSpace({ positions }: Tracks, layout: Layout): Computation<Space> {
  const whole = yield* measurePositions(positions, layout);
  const outline = yield* outlineBulk(positions, layout === 'flat' || layout === 'globe');
  return outline ? { ...whole, bulk: yield* measurePositions(outline, layout) } : whole;
}

function* measurePositions(positions: ArrayLike<number>, layout: Layout): Computation<Space> {
  const low: Vector = [Infinity, Infinity, Infinity];
  const high: Vector = [-Infinity, -Infinity, -Infinity];
  const world: Vector = [0, 0, 0];
  const seam = layout === 'flat' ? yield* findSeam(positions) : 0;
  for (let sample = 0; 3 * sample < positions.length; sample++) {
    toWorld(layout, positions, 3 * sample, world);
    if (layout === 'flat') world[0] -= MAP_WIDTH * Math.floor((world[0] - seam) / MAP_WIDTH);
    for (let axis = 0; axis < 3; axis++) {
      if (world[axis] < low[axis]) low[axis] = world[axis];
      if (world[axis] > high[axis]) high[axis] = world[axis];
    }
    if (isPause(sample)) yield;
  }
  if (layout === 'flat') {
    const turns = (low[0] + high[0]) / 2 - shortWay((low[0] + high[0]) / 2);
    low[0] -= turns;
    high[0] -= turns;
  }
  if (layout !== 'globe') return { layout, low, high };
  const region = yield* measureRegion(positions, (sample) => toWorld(layout, positions, 3 * sample, world));
  return { layout, low, high, region };
}

/** The X at which to cut the map: in the widest run of longitudes with no sample, or else at the date line. */
function* findSeam(positions: ArrayLike<number>): Computation<number> {
  const isUsed = new Uint8Array(360);
  for (let sample = 0; 3 * sample < positions.length; sample++) {
    isUsed[((Math.floor(positions[3 * sample]) % 360) + 360) % 360] = 1;
    if (isPause(sample)) yield;
  }
  let [seam, widest, run] = [180, 0, 0];
  for (let degree = 0; degree < 720; degree++) {
    run = isUsed[degree % 360] ? 0 : run + 1;
    if (run > widest) [seam, widest] = [degree + 1 - run / 2, run];
  }
  return (seam * MAP_WIDTH) / 360;
}

function set(world: Vector, x: number, y: number, z: number): Vector {
  world[0] = x;
  world[1] = y;
  world[2] = z;
  return world;
}

/** On the flat map, the copy of a place that is nearest to the middle of the data. */
export function nearMiddle({ layout, low, high }: Space, [x, y, z]: Vector): Vector {
  const middle = (low[0] + high[0]) / 2;
  return [layout === 'flat' ? middle + shortWay(x - middle) : x, y, z];
}
