// Turns the globe under a pointer.

import { quatn, vec3n } from 'wgpu-matrix';
import { clamp, RADIANS, type Vector } from '../../index.ts';
import { latitudeAt, longitudeAt, unit } from '../vectors.ts';
import { globeAxes } from './region.ts';
import { FARTHEST_HOLD, type Pixel, type Viewport } from './viewport.ts';

/** At a pole, north is no direction. */
const LATITUDE = { min: -89.9999 * RADIANS, max: 89.9999 * RADIANS };
/** Close up and beyond this, keeping north in its place would whirl the picture. */
const POLAR = 80 * RADIANS;

/** The target with which what was at `from` is at `to`. The yaw stays, unless one is given. */
export function turnGlobe(
  before: Viewport,
  from: Pixel,
  after: Viewport,
  to: Pixel,
): { target: Vector; yaw?: number } {
  const { target } = before.pose;
  const radius = vec3n.length(target);
  const axes = globeAxes(target);
  const [held, reached] = [onSphere(before, from), onSphere(after, to)];
  const isPolar = Math.abs(latitudeAt(target)) > POLAR && before.unitsPerPixel * before.height < radius;
  if (held && reached && isPolar) return roll(after, reached, held);

  const local = reached && axes.map((axis) => vec3n.dot(reached, axis));
  // Off the globe, or where no turn would do, it goes as if its middle were dragged.
  const move = vec3n.subtract(after.ray(from).offset, after.ray(to).offset);
  const [longitude, latitude] = (held && local && anglesPutting(held, local)) ?? [
    longitudeAt(target) + vec3n.dot(move, axes[0]) / radius / Math.max(Math.cos(latitudeAt(target)), 0.2),
    latitudeAt(target) - vec3n.dot(move, axes[2]) / radius,
  ];
  const north = clamp(latitude, LATITUDE);
  const ring = radius * Math.cos(north);
  return { target: [ring * Math.sin(longitude), radius * Math.sin(north), ring * Math.cos(longitude)] };
}

/** Carries the camera by the least turn that takes one unit vector to another. */
function roll(view: Viewport, from: Vector, to: Vector): { target: Vector; yaw: number } {
  // The library's own rotation between vectors takes a small one for none.
  const turn = quatn.normalize([...vec3n.cross(from, to), 1 + vec3n.dot(from, to)]);
  const [target, right] = [view.pose.target, view.right].map((vector) => vec3n.transformQuat(vector, turn));
  const [east, , south] = globeAxes(target);
  return { target, yaw: Math.atan2(-vec3n.dot(right, south), vec3n.dot(right, east)) / RADIANS };
}

/** The unit vector to where a pixel's ray meets the sphere through the target, unless it only grazes it. */
function onSphere(view: Viewport, pixel: Pixel): Vector | undefined {
  const { target } = view.pose;
  const { offset, step } = view.ray(pixel);
  const radius = vec3n.length(target);
  const ahead = unit(step);
  const start = vec3n.add(target, offset);
  const along = vec3n.dot(start, ahead);
  // Subtracting two squares of the radius would round away a street's size.
  const outside = 2 * vec3n.dot(target, offset) + vec3n.lengthSq(offset);
  const halfChord = Math.sqrt(along * along - outside);
  const travel = -along - halfChord;
  const isHeld = halfChord > 0.05 * radius && travel < FARTHEST_HOLD * view.distance;
  return isHeld ? vec3n.scale(vec3n.addScaled(start, ahead, travel), 1 / radius) : undefined;
}

/** The longitude and latitude of the place from which `point` lies so far east, up and south. */
function anglesPutting(point: Vector, [east, up, south]: number[]): [number, number] | undefined {
  const latitude = Math.asin(point[1] / Math.hypot(up, south)) + Math.atan2(south, up);
  const outward = up * Math.cos(latitude) + south * Math.sin(latitude);
  if (!(outward > 0) || Math.abs(latitude) > LATITUDE.max) return undefined;
  return [longitudeAt(point) - Math.atan2(east, outward), latitude];
}
