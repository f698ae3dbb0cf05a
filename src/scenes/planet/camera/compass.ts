// Directions on a ball whose poles are on the Y axis. Angles are in degrees.

import { vec3n } from 'wgpu-matrix';
import { orbitAxes, type Pose, RADIANS, type Vector } from '../../../index.ts';
import { latitudeAt, longitudeAt } from '../../vectors.ts';

/** A place on the ball, and a level direction there. Both have length 1. */
export interface Bearing {
  readonly up: Vector;
  readonly forward: Vector;
}

export function coordinatesOf(place: Vector): { longitude: number; latitude: number } {
  return { longitude: longitudeAt(place) / RADIANS, latitude: latitudeAt(place) / RADIANS };
}

export function facingNorth(longitude: number, latitude: number): Bearing {
  const { back, up } = orbitAxes({ yaw: longitude, pitch: latitude });
  return { up: back, forward: up };
}

function northAt(place: Vector): Bearing {
  const { longitude, latitude } = coordinatesOf(place);
  return facingNorth(longitude, latitude);
}

/** Evenly spread, from north. */
export function bearingsAt(place: Vector, count: number): Bearing[] {
  const north = northAt(place);
  return Array.from({ length: count }, (_, i) => turnedLeft(north, (360 * i) / count));
}

/** Places at some arc from a centre, in radians. */
export function circleRound(centre: Vector, arc: number, count: number): Vector[] {
  return bearingsAt(centre, count).map((bearing) => advanced(bearing, arc).up);
}

export function rightOf({ up, forward }: Bearing): Vector {
  return vec3n.cross(forward, up);
}

export function turnedLeft(bearing: Bearing, angle: number): Bearing {
  return { up: bearing.up, forward: swung(bearing.forward, rightOf(bearing), -angle * RADIANS) };
}

/** How far `turnedLeft` must turn a bearing to face some direction. */
export function angleTo(bearing: Bearing, direction: Vector): number {
  return Math.atan2(-vec3n.dot(direction, rightOf(bearing)), vec3n.dot(direction, bearing.forward)) / RADIANS;
}

/** Along a great circle, by an arc in radians. */
export function advanced({ up, forward }: Bearing, arc: number): Bearing {
  return { up: swung(up, forward, arc), forward: swung(forward, up, -arc) };
}

/** The bearing at another place, taken there by the shortest way without turning. */
export function carriedTo(bearing: Bearing, place: Vector): Bearing {
  const angle = angleTo(bearing, place);
  return turnedLeft(advanced(turnedLeft(bearing, angle), arcBetween(bearing.up, place)), -angle);
}

/** In radians, between vectors of length 1. */
export function arcBetween(a: Vector, b: Vector): number {
  return 2 * Math.atan2(vec3n.distance(a, b), vec3n.length(vec3n.add(a, b)));
}

/** A camera's line of sight and its up, when it looks down by `dip` from the level. */
export function lookingDown({ up, forward }: Bearing, dip: number): { ahead: Vector; up: Vector } {
  return { ahead: swung(forward, up, -dip * RADIANS), up: swung(up, forward, dip * RADIANS) };
}

function swung(from: Vector, toward: Vector, radians: number): Vector {
  return vec3n.addScaled(vec3n.scale(from, Math.cos(radians)), toward, Math.sin(radians));
}

/** About the Y axis, in radians. */
export function turnedBy(pose: Pose, radians: number): Pose {
  const turn = (vector: Vector): Vector => vec3n.rotateY(vector, [0, 0, 0], radians);
  return { ...pose, position: turn(pose.position), target: turn(pose.target), up: turn(pose.up) };
}
