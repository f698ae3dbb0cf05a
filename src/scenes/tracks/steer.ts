// What a drag, a pinch, the wheel or a key does to the camera. The ground stays under the pointer.
import { vec3n } from 'wgpu-matrix';
import { clamp, type Gesture, type Orbit, RADIANS, turned, type Vector } from '../../index.ts';
import { globeAxes } from './patch.ts';
import { homeHeight, MAP_PITCH, placeCamera } from './pose.ts';
import { MAP_WIDTH, shortWay } from './space.ts';
import type { Stage } from './stage.ts';
import { type Pixel, Viewpoint } from './viewpoint.ts';

const DEGREES_PER_PIXEL = 0.3;
/** The picture's height at the closest zoom, in metres. */
const STREET = 20;
const PLAIN_ZOOM = { min: 0.05, max: 1e6 };
/** Ground that is farther than this many times the target is too near the horizon to hold. */
const FARTHEST_HOLD = 4;
/** At a pole, north is no direction. */
const LATITUDE = { min: -89.9999 * RADIANS, max: 89.9999 * RADIANS };

export function steer(stage: Stage, orbit: Orbit, gesture: Gesture, isFollowing: boolean): Orbit {
  const { dx, dy, pointers, width, height } = gesture;
  // Three fingers only turn, however they spread.
  const factor = pointers.length > 2 ? 1 : gesture.zoom;
  const range = zoomRange(stage, width / height);
  // A link may start beyond the range, and the first gesture must not jump into it.
  const reach = { min: Math.min(range.min, orbit.zoom), max: Math.max(range.max, orbit.zoom) };
  const zoomed = { ...orbit, zoom: clamp(orbit.zoom * factor, reach) };
  if (isFollowing || isTurn(stage, gesture)) {
    const next = turned(zoomed, -dx * DEGREES_PER_PIXEL, dy * DEGREES_PER_PIXEL);
    const isMap = stage.kind === 'map' || stage.kind === 'globe';
    return isMap ? { ...next, pitch: clamp(next.pitch, MAP_PITCH) } : next;
  }

  const [before, after] = [orbit, zoomed].map(
    (from) => new Viewpoint(placeCamera(stage, from, width / height), width, height),
  );
  const to = pointers.length > 0 ? meanPixel(pointers) : ([width / 2, height / 2] as const);
  const from = [to[0] - dx, to[1] - dy] as const;
  const target = (stage.kind === 'globe' ? turnGlobe : slide)(stage, before, from, after, to);
  const [x, y, z] = vec3n.subtract(target, stage.centre);
  return { ...zoomed, x: stage.kind === 'map' ? shortWay(x) : x, y, z };
}

/** On anything flat the pointer's two drags change places. Keys do what they are named for. */
function isTurn({ kind }: Stage, gesture: Gesture): boolean {
  const { length } = gesture.pointers;
  if (gesture.dx === 0 && gesture.dy === 0) return false;
  if (length > 1) return length > 2;
  return gesture.kind === (length === 1 && kind !== 'volume' ? 'move' : 'turn');
}

function zoomRange(stage: Stage, aspect: number): { min: number; max: number } {
  const height = homeHeight(stage, aspect);
  if (stage.kind === 'map' || stage.kind === 'globe') {
    const widest = (stage.kind === 'map' ? MAP_WIDTH : MAP_WIDTH / 2) * Math.max(1 / aspect, 1);
    return { min: Math.min(height / widest, 0.5), max: height / STREET };
  }
  // A pixel must span many steps of a float64.
  const finest = height / (1e-12 * vec3n.length(stage.centre));
  return { min: PLAIN_ZOOM.min, max: Math.min(PLAIN_ZOOM.max, finest) };
}

function meanPixel(pixels: Gesture['pointers']): Pixel {
  const mean = (axis: number): number => pixels.reduce((sum, pixel) => sum + pixel[axis], 0) / pixels.length;
  return [mean(0), mean(1)];
}

/** The target with which what was at `from` is at `to`. */
function slide(stage: Stage, before: Viewpoint, from: Pixel, after: Viewpoint, to: Pixel): Vector {
  const { kind, normal } = stage;
  const [held, reached] =
    kind === 'volume' ? [] : [onPlane(before, from, normal), onPlane(after, to, normal)];
  const move =
    held && reached
      ? vec3n.subtract(held, reached)
      : vec3n.subtract(before.ray(from).offset, after.ray(to).offset);
  const target = vec3n.add(before.pose.target, move);
  if (kind !== 'map') return target;
  return [target[0], before.pose.target[1], clamp(target[2], { min: -MAP_WIDTH / 2, max: MAP_WIDTH / 2 })];
}

/** Where a pixel's ray meets the plane through the target, counted from the target. */
function onPlane(view: Viewpoint, pixel: Pixel, normal: number): Vector | undefined {
  const { offset, step } = view.ray(pixel);
  const steps = -offset[normal] / step[normal];
  const isSteep = Math.abs(view.back[normal]) > 0.05;
  return isSteep && steps > -1 && steps < FARTHEST_HOLD ? vec3n.addScaled(offset, step, steps) : undefined;
}

/** Like `slide`, with north kept where it is. */
function turnGlobe(_: Stage, before: Viewpoint, from: Pixel, after: Viewpoint, to: Pixel): Vector {
  const { target } = before.pose;
  const radius = vec3n.length(target);
  const axes = globeAxes(target);
  const [held, reached] = [onSphere(before, from), onSphere(after, to)];
  const angles =
    held &&
    reached &&
    anglesPutting(
      held,
      axes.map((axis) => vec3n.dot(reached, axis)),
    );
  // Off the globe, or where no turn would do, it goes as if its middle were dragged.
  const move = vec3n.subtract(after.ray(from).offset, after.ray(to).offset);
  const [longitude, latitude] = angles ?? [
    longitudeAt(target) + vec3n.dot(move, axes[0]) / radius / Math.max(Math.cos(latitudeAt(target)), 0.2),
    latitudeAt(target) - vec3n.dot(move, axes[2]) / radius,
  ];
  const north = clamp(latitude, LATITUDE);
  const ring = radius * Math.cos(north);
  return [ring * Math.sin(longitude), radius * Math.sin(north), ring * Math.cos(longitude)];
}

/** The unit vector to where a pixel's ray meets the sphere through the target, unless it only grazes it. */
function onSphere(view: Viewpoint, pixel: Pixel): Vector | undefined {
  const { target } = view.pose;
  const { offset, step } = view.ray(pixel);
  const radius = vec3n.length(target);
  const ahead = vec3n.scale(step, 1 / vec3n.length(step));
  const start = vec3n.add(target, offset);
  const along = vec3n.dot(start, ahead);
  // Squares of the radius itself would lose the street.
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

function longitudeAt([x, , z]: Vector): number {
  return Math.atan2(x, z);
}

function latitudeAt([x, y, z]: Vector): number {
  return Math.atan2(y, Math.hypot(x, z));
}
