// The view `free`: the usual orbit from afar, which zooms on down to the ground and never into it.

import { vec3n } from 'wgpu-matrix';
import { ORBIT, type Orbit, orbiting, type Pose, RADIANS, type Rig, turned } from '../../../index.ts';
import { saturate, smoothstep } from '../../math.ts';
import { unit } from '../../vectors.ts';
import { type Body, turnAt } from '../body.ts';
import { facingNorth, lookingDown } from './compass.ts';
import {
  CLEAR_ZOOM,
  clearDistance,
  fieldOfViewAt,
  homeDistance,
  longestSight,
  lowestHeight,
  surfaceRadius,
} from './ground.ts';

/** However narrow the picture, the way down has the zooms from here on. */
const LATEST_APPROACH = 20;
/** The camera looks up toward the horizon between these heights, by this many degrees in all. */
const TILT = { from: 0.1, to: 1e-4, degrees: 72 };

/** Past `CLEAR_ZOOM` the ground would rush by, so the yaw is a longitude on the body, and the camera turns with it. */
export function ridesGround({ zoom }: Orbit): boolean {
  return zoom > CLEAR_ZOOM;
}

export function freeRig(body: Body): Rig {
  return (orbit, aspect, time) => {
    const turn = turnAt(body, time);
    const seen = ridesGround(orbit) ? turned(orbit, turn / RADIANS, 0) : orbit;
    const pose = approach(body, seen, aspect, turn);
    const inBody = { ...pose, position: vec3n.rotateY(pose.position, [0, 0, 0], -turn) };
    const sight = vec3n.subtract(pose.target, pose.position);
    const share = longestSight(body, inBody, aspect) / vec3n.length(sight);
    return share < 1 ? { ...pose, target: vec3n.addScaled(pose.position, sight, share) } : pose;
  };
}

/** How far under the level the camera looks from some height, in degrees. */
export function dipAt(height: number): number {
  return 90 - TILT.degrees * smoothstep(Math.log(TILT.from), Math.log(TILT.to), Math.log(height));
}

/** The heights over ground of some radius, by the distance from the centre at which a plain orbit would be. */
export function heightScale(
  body: Body,
  aspect: number,
  ground: number,
): { start: number; heightAt(distance: number): number; distanceAt(height: number): number } {
  const home = homeDistance(body, aspect);
  const start = Math.max(clearDistance(body), home / LATEST_APPROACH);
  const top = start - ground;
  const power = Math.log(top / lowestHeight(body)) / Math.log((start * ORBIT.zoom.max) / home);
  return {
    start,
    heightAt: (distance) =>
      distance < start ? Math.max(top * (distance / start) ** power, lowestHeight(body)) : distance - ground,
    distanceAt: (height) => (height < top ? start * (height / top) ** (1 / power) : ground + height),
  };
}

function approach(body: Body, orbit: Orbit, aspect: number, turn: number): Pose {
  const home = homeDistance(body, aspect);
  const { start } = heightScale(body, aspect, 1);
  // A pan fades on the way down, or the ground could not be reached.
  const panShare = saturate(2 - (orbit.zoom * start) / home);
  const [x, y, z] = vec3n.scale([orbit.x, orbit.y, orbit.z], panShare);
  const plain = orbiting({ ...orbit, x, y, z }, home);
  const distance = vec3n.length(plain.position);
  if (distance >= start) return plain;

  const bearing = facingNorth(orbit.yaw, orbit.pitch);
  const direction = distance > 0 ? unit(plain.position) : bearing.up;
  const ground = surfaceRadius(body, vec3n.rotateY(direction, [0, 0, 0], -turn));
  const height = heightScale(body, aspect, ground).heightAt(distance);
  const position = vec3n.scale(direction, ground + height);
  const { ahead, up } = lookingDown(bearing, dipAt(height));
  const target = vec3n.addScaled(position, ahead, Math.max(home / orbit.zoom, ground + height));
  return { position, target, up, fieldOfView: fieldOfViewAt(body, ground + height, aspect) };
}
