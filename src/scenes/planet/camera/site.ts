// Where the descent ends: on a shore if there is one, in a low sun, facing the best view. Angles are in degrees.

import { type Computation, DEFAULT_ORBIT, RADIANS, type Vector } from '../../../index.ts';
import { smoothstep } from '../../math.ts';
import type { Body } from '../body.ts';
import {
  advanced,
  angleTo,
  arcBetween,
  type Bearing,
  bearingsAt,
  circleRound,
  coordinatesOf,
  facingNorth,
  turnedLeft,
} from './compass.ts';
import { levelOfSize, lowestHeight, surfaceRadius } from './ground.ts';
import { type Shore, shoresAlong, waterline } from './shore.ts';
import { mapInSteps } from './steps.ts';

/** Where the descent starts, as the view `free` does. */
export const START = facingNorth(DEFAULT_ORBIT.yaw, DEFAULT_ORBIT.pitch);

const BEST_SUN = 22;
/** Shores are sought on circles where the sun has these heights. Each list is tried only if those before it have no shore. */
const SUN_HEIGHTS = [
  [BEST_SUN, 27, 17],
  [33, 12],
  [42, 54],
  [68, 80, 5],
  [-5, -20],
  [-35, -50, -70],
];
const CIRCLE_STEPS = 48;
/** With no shore, the ground should be level for this arc all round, in radians. */
const PLAIN_RADIUS = 0.02;
/** The places whose views are compared. */
const SHORTLIST = 8;
/** A view is judged by this many directions all round, and five of them fill a picture. */
const DIRECTIONS = 18;
/** Along each, the ground is sampled at distances that grow by this factor, up to an arc of `FURTHEST` radians. */
const SAMPLE_GROWTH = 3;
const FURTHEST = 0.3;
/** Land from this arc on stays in view for most of the way down. */
const DISTANT = 0.02;
/** How high the land should stand in the picture. */
const BEST_SKYLINE = 8;
/** Land this high ahead hides the sky. Behind, it lifts the camera, which then looks down. */
const WALL = 14;

/** What is seen in one direction. */
interface Outlook {
  /** Over the level. */
  readonly skyline: number;
  /** The same for distant land alone, and at least 0. */
  readonly mountains: number;
  /** How many stretches of land show, each over the one before. */
  readonly ridges: number;
  /** The share of the samples that are sea. */
  readonly sea: number;
  readonly startsAtSea: boolean;
}

interface View {
  readonly bearing: Bearing;
  readonly merit: number;
  /** The highest in the middle of the picture, or behind the camera. */
  readonly skyline: number;
}

export function finalHeight(body: Body): number {
  return 2 * lowestHeight(body);
}

export function* findSite(body: Body, toSun: Vector): Computation<Bearing> {
  const shores = shortlist(yield* findShores(body, toSun), ({ dry }) => placeMerit(dry.place, toSun));
  const beaches: Vector[] = [];
  for (const shore of shores) beaches.push(yield* waterline(body, shore));
  if (beaches.length > 0) return (yield* findBestView(body, beaches, toSun)).bearing;

  const plains = yield* findPlains(body, toSun);
  const view = yield* findBestView(body, plains, toSun);
  if (view.skyline < WALL) return view.bearing;

  // On jagged ground nearly every place is at the foot of a wall.
  const summits = yield* mapInSteps(plains, (place) => summitNear(body, place));
  return (yield* findBestView(body, summits, toSun)).bearing;
}

function* findBestView(body: Body, places: readonly Vector[], toSun: Vector): Computation<View> {
  const views: View[] = [];
  for (const place of places) views.push(...(yield* viewsFrom(body, place, toSun)));
  return views.reduce((best, view) => (view.merit > best.merit ? view : best));
}

/** Climbs by ever shorter steps. */
function summitNear(body: Body, start: Vector): Vector {
  let place = start;
  for (let arc = PLAIN_RADIUS; arc > finalHeight(body); arc /= 2) {
    const around = [place, ...circleRound(place, arc, 6)];
    [place] = shortlist(around, (next) => surfaceRadius(body, next, levelOfSize(arc / 8)));
  }
  return place;
}

function* findShores(body: Body, toSun: Vector): Computation<Shore[]> {
  for (const heights of body.seaLevel > 0 ? SUN_HEIGHTS : []) {
    const shores = (yield* mapInSteps(heights, (height) =>
      shoresAlong(body, circleOfSun(toSun, height)),
    )).flat();
    if (shores.length > 0) return shores;
  }
  return [];
}

function* findPlains(body: Body, toSun: Vector): Computation<Vector[]> {
  const slopeAt = (place: Vector): number => {
    const [north, west, south, east] = circleRound(place, PLAIN_RADIUS, 4).map((side) =>
      surfaceRadius(body, side, levelOfSize(PLAIN_RADIUS)),
    );
    return Math.hypot(north - south, east - west) / (2 * PLAIN_RADIUS);
  };
  const places = SUN_HEIGHTS[0].flatMap((height) => circleOfSun(toSun, height));
  const slopes = yield* mapInSteps(places, slopeAt);
  return shortlist(places, (place, i) => placeMerit(place, toSun) - 10 * slopes[i]);
}

function shortlist<Item>(items: Item[], meritOf: (item: Item, index: number) => number): Item[] {
  const ranked = items
    .map((item, i) => ({ item, merit: meritOf(item, i) }))
    .sort((a, b) => b.merit - a.merit);
  return ranked.slice(0, SHORTLIST).map(({ item }) => item);
}

function circleOfSun(toSun: Vector, sunHeight: number): Vector[] {
  return circleRound(toSun, (90 - sunHeight) * RADIANS, CIRCLE_STEPS);
}

function sunHeightAt(place: Vector, toSun: Vector): number {
  return 90 - arcBetween(place, toSun) / RADIANS;
}

/** Better in a low sun, away from the ice, and on the side that the camera starts from. */
function placeMerit(place: Vector, toSun: Vector): number {
  const light = -Math.abs(sunHeightAt(place, toSun) - BEST_SUN) / 15;
  const warmth = -Math.max(Math.abs(coordinatesOf(place).latitude) - 35, 0) / 6;
  return light + warmth - arcBetween(place, START.up) / 2;
}

function* viewsFrom(body: Body, place: Vector, toSun: Vector): Computation<View[]> {
  const ground = surfaceRadius(body, place);
  const bearings = bearingsAt(place, DIRECTIONS);
  const outlooks = yield* mapInSteps(bearings, (bearing) =>
    lookOut(body, bearing, ground + finalHeight(body)),
  );
  const sunward = lookOut(body, turnedLeft(bearings[0], angleTo(bearings[0], toSun)), ground);
  const shade = Math.max(sunward.skyline - sunHeightAt(place, toSun) / 2, 0) / 3;

  return bearings.map((bearing, i) => {
    const outlookAt = (turn: number): Outlook => outlooks[(i + turn + DIRECTIONS) % DIRECTIONS];
    const [left, middle, right] = [1, 0, -1].map(outlookAt);
    const [high, low] = left.skyline > right.skyline ? [left, right] : [right, left];
    const tallest = Math.max(...[2, 1, 0, -1, -2].map((turn) => outlookAt(turn).skyline));
    const relief =
      -Math.abs(high.skyline - BEST_SKYLINE) / 5 -
      Math.max(tallest - 2 * BEST_SKYLINE, 0) / 4 -
      Math.max(low.skyline - BEST_SKYLINE / 2, 0) / 4 +
      (low.ridges + middle.ridges + high.ridges) / 8 +
      Math.min(low.mountains + middle.mountains + high.mountains, BEST_SKYLINE) / 4;
    const shore = low.sea + middle.sea / 2 + Number(low.startsAtSea && !high.startsAtSea) * 3;
    // The camera comes in from behind.
    const behind = outlookAt(DIRECTIONS / 2);
    const approach = -Math.max(behind.skyline, 0) / 5;
    // Light from the low side shows the land's shape, and light from ahead leaves it dark.
    const sun = angleTo(bearing, toSun);
    const light = Math.sin(sun * RADIANS) * (low === left ? 1 : -1) - 2.5 * smoothstep(60, 30, Math.abs(sun));
    const northward = Math.cos((2 * Math.PI * i) / DIRECTIONS) / 3;
    return {
      bearing,
      skyline: Math.max(middle.skyline, high.skyline, behind.skyline),
      merit: placeMerit(place, toSun) - shade + relief + shore + approach + light + northward,
    };
  });
}

/** `eye` is a distance from the centre. */
function lookOut(body: Body, bearing: Bearing, eye: number): Outlook {
  let [skyline, mountains, ridges] = [-90, 0, 0];
  const wet: boolean[] = [];
  for (let arc = 2 * finalHeight(body); arc < FURTHEST; arc *= SAMPLE_GROWTH) {
    const radius = surfaceRadius(body, advanced(bearing, arc).up, levelOfSize(arc / 8));
    const angle = Math.atan2(radius * Math.cos(arc) - eye, radius * Math.sin(arc)) / RADIANS;
    // The sea's flat triangles lie within its sphere.
    const isWet = radius <= body.seaLevel;
    if (!isWet && angle > Math.max(skyline, 0)) ridges++;
    skyline = Math.max(skyline, angle);
    if (arc > DISTANT) mountains = Math.max(mountains, angle);
    wet.push(isWet);
  }
  return { skyline, mountains, ridges, sea: wet.filter(Boolean).length / wet.length, startsAtSea: wet[0] };
}
