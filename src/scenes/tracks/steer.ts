// What a drag, a pinch, the wheel or a key does to the camera. The ground stays under the pointer.
import { vec3n } from 'wgpu-matrix';
import { clamp, type Gesture, type Orbit, turned, type Vector } from '../../index.ts';
import { homeHeight, MAP_PITCH, placeCamera } from './pose.ts';
import { MAP_WIDTH, shortWay } from './space.ts';
import type { Stage } from './stage.ts';
import { turnGlobe } from './turn-globe.ts';
import { FARTHEST_HOLD, type Pixel, Viewport } from './viewport.ts';

const DEGREES_PER_PIXEL = 0.3;
/** The picture's height at the closest zoom, in metres. */
const STREET = 20;
/** How far plain data zooms out to reach its strays. */
export const LEAST_ZOOM = 1e-15;
const PLAIN_ZOOM = { min: 0.05, max: 1e6 };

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
    (from) => new Viewport(placeCamera(stage, from, width / height), width, height),
  );
  const to = pointers.length > 0 ? meanPixel(pointers) : ([width / 2, height / 2] as const);
  const from = [to[0] - dx, to[1] - dy] as const;
  const { target, yaw = orbit.yaw } =
    stage.kind === 'globe'
      ? turnGlobe(before, from, after, to)
      : { target: slide(stage, before, from, after, to) };
  const [x, y, z] = vec3n.subtract(target, stage.centre);
  return { ...zoomed, yaw, x: stage.kind === 'map' ? shortWay(x) : x, y, z };
}

/** On flat data, a map or the globe, a plain drag pans and one with Shift turns. Keys are not swapped. */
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
  const farthest = (height * Math.min(aspect, 1)) / (3 * stage.span);
  // A pixel must span many steps of a float64.
  const finest = height / (1e-12 * vec3n.length(stage.centre));
  return {
    min: clamp(farthest, { min: LEAST_ZOOM, max: PLAIN_ZOOM.min }),
    max: Math.min(PLAIN_ZOOM.max, finest),
  };
}

function meanPixel(pixels: Gesture['pointers']): Pixel {
  const mean = (axis: number): number => pixels.reduce((sum, pixel) => sum + pixel[axis], 0) / pixels.length;
  return [mean(0), mean(1)];
}

/** The target with which what was at `from` is at `to`. */
function slide(stage: Stage, before: Viewport, from: Pixel, after: Viewport, to: Pixel): Vector {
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
function onPlane(view: Viewport, pixel: Pixel, normal: number): Vector | undefined {
  const { offset, step } = view.ray(pixel);
  const steps = -offset[normal] / step[normal];
  const isSteep = Math.abs(view.back[normal]) > 0.05;
  return isSteep && steps > -1 && steps < FARTHEST_HOLD ? vec3n.addScaled(offset, step, steps) : undefined;
}
