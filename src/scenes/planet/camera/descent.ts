// The view `descent`: one shot from the whole body down to its ground. Times are in seconds, and angles in degrees.

import { vec3n } from 'wgpu-matrix';
import { type Computation, clamp, RADIANS, type Rig, type Vector } from '../../../index.ts';
import { mix, smoothstep } from '../../math.ts';
import { memoize } from '../../memoize.ts';
import type { Body } from '../body.ts';
import { type Sun, sunDirection } from '../body.ts';
import {
  advanced,
  angleTo,
  arcBetween,
  type Bearing,
  carriedTo,
  lookingDown,
  turnedLeft,
} from './compass.ts';
import { homeDistance, poseOverGround, surfaceRadius } from './ground.ts';
import { finalHeight, findSite, START } from './site.ts';
import { mapInSteps } from './steps.ts';

export const DESCENT_SECONDS = 60;
/** The camera is over the site by the first time, and faces the final way by the second. */
const ARRIVAL = 20;
const ALIGNMENT = 28;
/** How steeply it looks down at the site once the horizon shows, and at the end. */
const CRUISING_DIP = 26;
const FINAL_DIP = 16;
const LEVELLING = { from: 9, to: 30 };
/** It ends by looking this far over the site, to give the sky its share. */
const LOOK_UP = 10;
const MOST_SAG = 8;
/** Ground on the way may take this share of the height before the path is lifted over it. */
const GROUND_SHARE = 0.25;
const LIFTS_PER_SECOND = 2;
/** A lift is spread over this many seconds to either side. */
const LIFT_SPREAD = 4;

/** The camera keeps its eye on a point of the ground, from behind and above. */
interface Station extends Bearing {
  /** The point's distance from the centre. */
  readonly ground: number;
  readonly range: number;
  readonly dip: number;
}

/** The rig for each body and sun. The search for its site can take a tenth of a second. */
export const descents = memoize(
  ([body, { sunAzimuth, sunElevation }]: [Body, Sun]) => [body, sunAzimuth, sunElevation],
  ([body, sun]) => planDescent(body, sunDirection(sun)),
);

function* planDescent(body: Body, toSun: Vector): Computation<Rig> {
  const site = yield* findSite(body, toSun);
  const ground = surfaceRadius(body, site.up);
  const course = angleTo(START, site.up);
  const arc = arcBetween(START.up, site.up);
  const twist = angleTo(carriedTo(START, site.up), site.forward);
  const firstRange = homeDistance(body, 1) - ground;
  const lastRange = finalHeight(body) / Math.sin(FINAL_DIP * RADIANS);

  const stationAt = (time: number): Station => {
    const overhead = advanced(turnedLeft(START, course), arc * smoothstep(0, ARRIVAL, time));
    const cruising = mix(90, CRUISING_DIP, smoothstep(LEVELLING.from, LEVELLING.to, time));
    return {
      ...turnedLeft(overhead, twist * smoothstep(0, ALIGNMENT, time) - course),
      ground,
      range: firstRange * (lastRange / firstRange) ** smoothstep(0, DESCENT_SECONDS, time),
      dip: cruising + (FINAL_DIP - CRUISING_DIP) * smoothstep(LEVELLING.to, DESCENT_SECONDS, time),
    };
  };
  const liftAt = yield* smoothCeiling((time) => neededLift(body, stationAt(time)));

  return (_orbit, aspect, time) => {
    const station = stationAt(time);
    // A narrow picture starts further out.
    const narrowness = (homeDistance(body, aspect) - ground) / firstRange;
    const range = station.range * narrowness ** smoothstep(ALIGNMENT, 0, time);
    const lift = liftAt(time);
    const [rise, run] = [Math.sin(station.dip * RADIANS) + lift, Math.cos(station.dip * RADIANS)];
    const toSite = Math.atan2(rise, run) / RADIANS;
    // A small lift lowers the site in the picture, and leaves the horizon where it is.
    const sag = MOST_SAG * Math.tanh((toSite - station.dip) / MOST_SAG);
    const dip = toSite - sag - LOOK_UP * smoothstep(LEVELLING.from, LEVELLING.to, time);
    return poseOverGround(body, eyeAt({ ...station, range }, lift), lookingDown(station, dip), aspect);
  };
}

/** `lift` is a share of the range. */
function eyeAt(station: Station, lift: number): Vector {
  const { up, ground, range, dip } = station;
  return vec3n.addScaled(vec3n.scale(up, ground + lift * range), lookingDown(station, dip).ahead, -range);
}

function neededLift(body: Body, station: Station): number {
  const eye = eyeAt(station, 0);
  const wanted = (1 - GROUND_SHARE) * Math.sin(station.dip * RADIANS);
  const height = vec3n.length(eye) - surfaceRadius(body, eye);
  return Math.max(wanted - height / station.range, 0);
}

/** A smooth function of time, at or over the samples of a rough one. It comes to rest at the end. */
function* smoothCeiling(rough: (time: number) => number): Computation<(time: number) => number> {
  const reach = LIFT_SPREAD * LIFTS_PER_SECOND;
  const count = DESCENT_SECONDS * LIFTS_PER_SECOND;
  const times = Array.from({ length: count + 1 }, (_, i) => i / LIFTS_PER_SECOND);
  const samples = yield* mapInSteps(times, rough);
  const peaks = samples.map((_, i) => Math.max(...samples.slice(Math.max(i - reach, 0), i + reach + 1)));
  return (time) => {
    const middle = clamp(time * LIFTS_PER_SECOND, { min: 0, max: count });
    let sum = 0;
    for (let i = Math.ceil(middle - reach); i <= middle + reach; i++) {
      const mirrored = i > count ? 2 * count - i : Math.abs(i);
      sum += peaks[mirrored] * smoothstep(reach, 0, Math.abs(i - middle));
    }
    return sum / reach;
  };
}
