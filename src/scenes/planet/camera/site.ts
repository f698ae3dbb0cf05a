// Where the descent ends: on a shore if there is one, in a low sun, facing the best view.
import { vec3n } from 'wgpu-matrix';
import { ORBIT, RADIANS, type Vector } from '../../../index.ts';
import type { Body } from '../body.ts';
import {
  advanced,
  angleTo,
  arcBetween,
  type Bearing,
  coordinatesOf,
  facingNorth,
  turnedLeft,
  unit,
} from './compass.ts';
import { levelOfSize, lowestHeight, surfaceRadius } from './ground.ts';

/** Where the descent starts, as the view `free` does. */
export const START = facingNorth(ORBIT.yaw.default, ORBIT.pitch.default);

/** The sun's heights, in degrees, on the circles that are searched for a shore. The best come first. */
const SUN_HEIGHTS = [22, 27, 17, 33, 12, 42, 54, 68, 80, 5, -5, -20, -35, -50, -70];
const BEST_SUN = 22;
/** A further circle is searched only while there are fewer places than this. */
const ENOUGH_PLACES = [Infinity, Infinity, Infinity, 3, 3];
const CIRCLE_STEPS = 48;
/** The places whose views are compared. */
const SHORTLIST = 8;
/** A view is judged by this many directions all round, and five of them fill a picture. */
const DIRECTIONS = 18;
/** Along each, the ground is sampled at distances that grow by this factor, up to an arc of `FURTHEST`. */
const SAMPLE_GROWTH = 4;
const FURTHEST = 0.3;
/** How high the land should stand in the picture, in degrees. */
const BEST_SKYLINE = 9;

/** What is seen in one direction. */
interface Outlook {
  /** In degrees over the level. */
  readonly skyline: number;
  /** How many stretches of land show, each over the one before. */
  readonly ridges: number;
  /** The share of the samples that are sea. */
  readonly sea: number;
  readonly startsAtSea: boolean;
}

export function finalHeight(body: Body): number {
  return 2 * lowestHeight(body);
}

export function findSite(body: Body, toSun: Vector): Bearing {
  const shores = findShores(body, toSun);
  const places =
    shores.length > 0
      ? shores
      : circleOfSun(toSun, BEST_SUN)
          .filter((_, i) => i % 2 === 0)
          .map((up) => [up, up]);
  const views = places
    .map((ends) => ({ ends, merit: placeMerit(ends[0], toSun) }))
    .sort((a, b) => b.merit - a.merit)
    .slice(0, SHORTLIST)
    .flatMap(({ ends: [wet, dry], merit }) =>
      viewsFrom(body, waterline(body, wet, dry), toSun).map((view) => ({
        ...view,
        merit: view.merit + merit,
      })),
    );
  return views.reduce((best, view) => (view.merit > best.merit ? view : best)).bearing;
}

/** Pairs of neighbouring places, the first at sea and the second on land. */
function findShores(body: Body, toSun: Vector): Vector[][] {
  const shores: Vector[][] = [];
  if (body.seaLevel === 0) return shores;
  for (const [index, sunHeight] of SUN_HEIGHTS.entries()) {
    if (shores.length >= (ENOUGH_PLACES[index] ?? 1)) break;
    const circle = circleOfSun(toSun, sunHeight);
    const wet = circle.map((place) => isSea(body, place));
    circle.forEach((place, i) => {
      const next = (i + 1) % circle.length;
      if (wet[i] !== wet[next]) shores.push(wet[i] ? [place, circle[next]] : [circle[next], place]);
    });
  }
  return shores;
}

/** Places where the sun stands at some height. */
function circleOfSun(toSun: Vector, sunHeight: number): Vector[] {
  const noon = northAt(toSun);
  return Array.from(
    { length: CIRCLE_STEPS },
    (_, step) => advanced(turnedLeft(noon, (360 * step) / CIRCLE_STEPS), (90 - sunHeight) * RADIANS).up,
  );
}

function waterline(body: Body, atSea: Vector, onLand: Vector): Vector {
  let [wet, dry] = [atSea, onLand];
  while (vec3n.distance(wet, dry) > finalHeight(body) / 4) {
    const middle = unit(vec3n.add(wet, dry));
    if (isSea(body, middle)) wet = middle;
    else dry = middle;
  }
  return dry;
}

/** The sea's flat triangles lie just within its sphere. */
function isSea(body: Body, place: Vector): boolean {
  return surfaceRadius(body, place) <= body.seaLevel + 1e-12;
}

/** Better in a low sun, away from the ice, and on the side that the camera starts from. */
function placeMerit(place: Vector, toSun: Vector): number {
  const sunHeight = 90 - arcBetween(place, toSun) / RADIANS;
  const latitude = Math.abs(coordinatesOf(place).latitude);
  return (
    -Math.abs(sunHeight - BEST_SUN) / 15 - Math.max(latitude - 35, 0) / 6 - arcBetween(place, START.up) / 2
  );
}

function viewsFrom(body: Body, place: Vector, toSun: Vector): { bearing: Bearing; merit: number }[] {
  const eye = surfaceRadius(body, place) + finalHeight(body);
  const bearings = Array.from({ length: DIRECTIONS }, (_, i) =>
    turnedLeft(northAt(place), (360 * i) / DIRECTIONS),
  );
  const outlooks = bearings.map((bearing) => lookOut(body, bearing, eye));
  return bearings.map((bearing, i) => {
    const outlookAt = (turn: number): Outlook => outlooks[(i + turn + DIRECTIONS) % DIRECTIONS];
    const [left, middle, right] = [1, 0, -1].map(outlookAt);
    const picture = [2, 1, 0, -1, -2].map(outlookAt);
    const [high, low] = left.skyline > right.skyline ? [left, right] : [right, left];
    const tallest = Math.max(...picture.map(({ skyline }) => skyline));
    const relief =
      -Math.abs(high.skyline - BEST_SKYLINE) / 5 -
      Math.max(tallest - 2 * BEST_SKYLINE, 0) / 5 -
      Math.abs(low.skyline) / 4 +
      (middle.ridges + high.ridges) / 6;
    const shore = low.sea + middle.sea / 2 + Number(low.startsAtSea && !high.startsAtSea) * 3;
    // The camera comes in from behind.
    const approach = -Math.max(outlookAt(DIRECTIONS / 2).skyline, 0) / 5;
    // Light from the side shows the land's shape, and the slope that faces the camera should have some.
    const sunward = angleTo(bearing, toSun) * RADIANS;
    const light = Math.sin(sunward) * (high === left ? -1 : 1);
    const upright = Math.cos((2 * Math.PI * i) / DIRECTIONS) / 3;
    return { bearing, merit: relief + shore + approach + light + upright };
  });
}

function lookOut(body: Body, bearing: Bearing, eye: number): Outlook {
  let [skyline, ridges] = [-90, 0];
  const wet: boolean[] = [];
  for (let arc = 2 * finalHeight(body); arc < FURTHEST; arc *= SAMPLE_GROWTH) {
    const level = levelOfSize(arc / 8);
    const radius = surfaceRadius(body, advanced(bearing, arc).up, level);
    const angle = Math.atan2(radius * Math.cos(arc) - eye, radius * Math.sin(arc)) / RADIANS;
    const isWet = radius <= body.seaLevel + 1e-12;
    if (!isWet && angle > Math.max(skyline, 0)) ridges++;
    skyline = Math.max(skyline, angle);
    wet.push(isWet);
  }
  return { skyline, ridges, sea: wet.filter(Boolean).length / wet.length, startsAtSea: wet[0] };
}

function northAt(place: Vector): Bearing {
  const { longitude, latitude } = coordinatesOf(place);
  return facingNorth(longitude, latitude);
}
