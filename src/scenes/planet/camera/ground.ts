// What every camera needs to know of the ground. Directions are in the body's axes, after it is stretched.

import { vec3n } from 'wgpu-matrix';
import {
  clamp,
  FIELD_OF_VIEW,
  fittingDistance,
  halfAngleTangent,
  NEAR_PLANE,
  type Pose,
  type Vector,
} from '../../../index.ts';
import { radiusBound } from '../../landform.ts';
import { mix, smoothstep } from '../../math.ts';
import { unit } from '../../vectors.ts';
import type { Body } from '../body.ts';
import { footing } from '../terrain.ts';
import { circleRound } from './compass.ts';

/** The room round an earth's sea, for its air. */
const AIR_ROOM = 1.11;
/** To fit a flatter body would bring the camera too near its ends. */
const FLATTEST_FIT = 0.65;
/** Up to this zoom, a camera that circles the centre of a round body is well clear of any ground. */
export const CLEAR_ZOOM = 3;
const LOWEST_HEIGHT = { min: 8e-6, max: 0.01 };
/** Near the ground, in degrees. A tall picture needs more to show as much of the land. */
const WIDE_LENS = { landscape: 55, portrait: 70 };
/** How much of the gap to the ground the near plane's corners may take. */
const NEAR_SHARE = 0.3;
const SLOPE_SAMPLES = 6;

/** The distance from the centre to the ground or the sea. */
export function surfaceRadius(body: Body, direction: Vector, level = body.level): number {
  const unstretched = vec3n.divide(direction, body.stretch);
  const { radius } = footing(body, unstretched, Math.min(level, body.level), body.seaLevel);
  return (radius * vec3n.length(direction)) / vec3n.length(unstretched);
}

/** The first level whose edges are no longer than this. */
export function levelOfSize(size: number): number {
  return Math.max(Math.ceil(Math.log2(Math.PI / 2 / size)), 0);
}

/** How close a camera may come. Large flat triangles have nothing to show from closer. */
export function lowestHeight({ level }: Body): number {
  return clamp(2 ** -level / 8, LOWEST_HEIGHT);
}

/** From where the whole body just fits a picture, however it has turned. */
export function homeDistance(body: Body, aspect: number): number {
  const radius = Math.max(radiusBound(body), AIR_ROOM * body.seaLevel);
  return fittingDistance([radius, radius * Math.max(body.stretch[1], FLATTEST_FIT), radius], aspect);
}

/** No ground comes near this distance from the centre. */
export function clearDistance(body: Body): number {
  return homeDistance(body, 1) / CLEAR_ZOOM;
}

/** The lens widens on the way down. It goes by the distance from the centre, so that no hill makes it twitch. */
export function fieldOfViewAt(body: Body, distance: number, aspect: number): number {
  const { landscape, portrait } = WIDE_LENS;
  const widest = mix(landscape, portrait, smoothstep(1, 0.5, aspect));
  return mix(FIELD_OF_VIEW, widest, smoothstep(clearDistance(body), body.datum, distance));
}

/** The furthest that a camera's target can be, if its near plane is to cut no ground. */
export function longestSight(
  body: Body,
  { position, fieldOfView }: Pick<Pose, 'position' | 'fieldOfView'>,
  aspect: number,
): number {
  const slope = halfAngleTangent(fieldOfView);
  return (NEAR_SHARE * gapToGround(body, position)) / Math.hypot(1, slope, slope * aspect) / NEAR_PLANE;
}

/** A pose at `position`, or as far above that as it takes to be clear of the ground. */
export function poseOverGround(
  body: Body,
  position: Vector,
  { ahead, up }: { ahead: Vector; up: Vector },
  aspect: number,
  fieldOfView = fieldOfViewAt(body, vec3n.length(position), aspect),
): Pose {
  const distance = Math.max(vec3n.length(position), surfaceRadius(body, position) + lowestHeight(body));
  const lifted = { position: vec3n.scale(unit(position), distance), fieldOfView };
  const sight = Math.min(longestSight(body, lifted, aspect), distance);
  return { ...lifted, up, target: vec3n.addScaled(lifted.position, ahead, sight) };
}

/** Beside a slope, the ground is nearer than it is straight down. */
function gapToGround(body: Body, position: Vector): number {
  const distance = vec3n.length(position);
  const beneath = surfaceRadius(body, position);
  const height = distance - beneath;
  const arc = Math.min((NEAR_SHARE * height) / distance, NEAR_SHARE);
  const around = circleRound(position, arc, SLOPE_SAMPLES).map((place) => surfaceRadius(body, place));
  const rise = Math.max(...around, beneath) - beneath;
  return height / Math.hypot(1, rise / (arc * distance));
}
