// The view `fly`. Its orbit's yaw is the heading, to the left of north, and its pitch how far the camera looks down.
// `zoom` magnifies the lens, `x` and `y` are the longitude and latitude, and `z` is the height over the ground.

import { vec3n } from 'wgpu-matrix';
import {
  clamp,
  type Gesture,
  halfAngleTangent,
  ORBIT,
  type Orbit,
  type Pose,
  RADIANS,
  type Rig,
  turned,
  type Vector,
} from '../../../index.ts';
import { fieldOfViewFor, smoothstep } from '../../math.ts';
import { unit } from '../../vectors.ts';
import type { Body } from '../body.ts';
import { turnAt } from '../body.ts';
import {
  angleTo,
  type Bearing,
  carriedTo,
  coordinatesOf,
  facingNorth,
  lookingDown,
  rightOf,
  turnedBy,
  turnedLeft,
} from './compass.ts';
import { fieldOfViewAt, levelOfSize, lowestHeight, poseOverGround, surfaceRadius } from './ground.ts';

const HIGHEST = 50;
const MAGNIFICATION = { min: 0.5, max: 20 };
/** In heights: how far the camera goes for a zoom by e, and for a drag across the picture. */
const HEIGHTS_PER_ZOOM = 1.5;
const HEIGHTS_PER_PICTURE = 2;
/** Pixels are counted as in a picture of this height where there is no pointer to keep up with. */
const KEYS_PICTURE = 500;
/** In heights. A longer move is made in steps, since its speed changes on the way. */
const LONGEST_STEP = 0.2;
const MOST_STEPS = 100;
/** The camera rises with hills as wide as its height, up to this width. */
const WIDEST_HILL = 0.02;
/** From this height the camera flies straight, and lower down it follows the curve of the body. */
const SPACE = 0.3;

/** The same as an orbit, but with no trouble at the poles. */
interface Flight extends Bearing {
  readonly dip: number;
  readonly height: number;
}

export function flyRig(body: Body): Rig {
  return (orbit, aspect, time) => {
    const flight = flightOf(body, orbit);
    const distance = surfaceRadius(body, flight.up) + flight.height;
    const lens = lensOf(body, orbit, distance, aspect);
    const position = vec3n.scale(flight.up, distance);
    const pose = poseOverGround(body, position, lookingDown(flight, flight.dip), aspect, lens);
    return turnedBy(pose, turnAt(body, time));
  };
}

/** The orbit with which `flyRig` gives a pose, made level. The pose is in the body's axes. */
export function flightFrom(body: Body, { position, target, up: top }: Pose): Orbit {
  const up = unit(position);
  const ahead = unit(vec3n.subtract(target, position));
  const forward = vec3n.cross(up, vec3n.cross(ahead, top));
  const dip = Math.atan2(-vec3n.dot(ahead, up), vec3n.dot(ahead, forward)) / RADIANS;
  const height = Math.min(vec3n.length(position) - surfaceRadius(body, up), HIGHEST);
  return orbitOf({ up, forward, dip, height }, 1);
}

export function steerFlight(body: Body, orbit: Orbit, gesture: Gesture): Orbit {
  const { kind, dx, dy, zoom, pointers, width, height } = gesture;
  let flight = flightOf(body, orbit);
  // A pointer drags the world, and a key moves the camera.
  const perPixel = pointers.length > 0 ? -1 / height : 1 / KEYS_PICTURE;
  if (kind === 'turn') {
    const lens = lensOf(body, orbit, surfaceRadius(body, flight.up) + flight.height, width / height);
    const degrees = (2 * halfAngleTangent(lens) * perPixel) / RADIANS;
    return turned(orbit, -dx * degrees, dy * degrees);
  }

  const across = HEIGHTS_PER_PICTURE * perPixel;
  const move = [dx * across, -dy * across, HEIGHTS_PER_ZOOM * Math.log(zoom)];
  const length = Math.min(vec3n.length(move), MOST_STEPS * LONGEST_STEP);
  if (!(length > 0 && Number.isFinite(vec3n.length(move)))) return orbit;
  const steps = Math.ceil(length / LONGEST_STEP);
  for (let step = 0; step < steps; step++)
    flight = flown(body, flight, vec3n.scale(unit(move), length / steps));
  return orbitOf(flight, orbit.zoom);
}

/** The move is rightward, upward and ahead, in heights. */
function flown(body: Body, flight: Flight, [rightward, upward, onward]: Vector): Flight {
  const { up, height } = flight;
  // It keeps some speed on the ground.
  const pace = height + lowestHeight(body);
  const distance = surfaceRadius(body, up) + height;
  const dip = flight.dip * RADIANS;
  const [forwardArc, rightArc] = [onward * Math.cos(dip), rightward].map((run) => (run * pace) / distance);
  const place = unit(
    vec3n.addScaled(vec3n.addScaled(up, flight.forward, forwardArc), rightOf(flight), rightArc),
  );

  // Rising ground lifts the camera. Otherwise every hill would take its height, and so its speed.
  const level = levelOfSize(Math.min(height, WIDEST_HILL));
  const rise = Math.max(surfaceRadius(body, place, level) - surfaceRadius(body, up, level), 0);
  const climb = (upward - onward * Math.sin(dip)) * pace;
  const reached = distance + Math.max(climb, rise * smoothstep(SPACE, 0, height)) + Math.min(climb, 0);
  return {
    ...carriedTo(flight, place),
    dip: flight.dip - (forwardArc / RADIANS) * smoothstep(0, SPACE, height),
    height: clamp(reached - surfaceRadius(body, place), { min: lowestHeight(body), max: HIGHEST }),
  };
}

function lensOf(body: Body, { zoom }: Orbit, distance: number, aspect: number): number {
  const slope = halfAngleTangent(fieldOfViewAt(body, distance, aspect)) / clamp(zoom, MAGNIFICATION);
  return fieldOfViewFor(slope);
}

function flightOf(body: Body, { yaw, pitch, x, y, z }: Orbit): Flight {
  const height = clamp(z, { min: lowestHeight(body), max: HIGHEST });
  return { ...turnedLeft(facingNorth(x, y), yaw), dip: pitch, height };
}

function orbitOf({ up, forward, dip, height }: Flight, zoom: number): Orbit {
  const { longitude, latitude } = coordinatesOf(up);
  const yaw = angleTo(facingNorth(longitude, latitude), forward);
  return { yaw, pitch: clamp(dip, ORBIT.pitch), zoom, x: longitude, y: latitude, z: height };
}
