import { vec3n } from 'wgpu-matrix';
import type { Vector } from '../curves/curve.ts';
import { checkValue, clamp, defaultValues, number, type Values } from './params.ts';

export const RADIANS = Math.PI / 180;

const REACH = { default: 0, min: -1e6, max: 1e6 };

/** Where the user has put the camera. Angles are in degrees; at zoom 1 the scene just fits any window. */
export const ORBIT = {
  yaw: number({ default: 20, min: -180, max: 180 }),
  pitch: number({ default: 12, min: -90, max: 90 }),
  zoom: number({ default: 1, min: 0.001, max: 100 }),
  x: number(REACH),
  y: number(REACH),
  z: number(REACH),
};

export type Orbit = Values<typeof ORBIT>;

export const DEFAULT_ORBIT: Orbit = Object.freeze(defaultValues(ORBIT));

export function checkOrbit(orbit: Orbit, limits = ORBIT): Orbit {
  const checked = Object.entries(limits).map(([name, param]) => [
    name,
    checkValue(`camera ${name}`, param, orbit?.[name as keyof Orbit]),
  ]);
  return Object.freeze(Object.fromEntries(checked));
}

export function turned(orbit: Orbit, yawDegrees: number, pitchDegrees: number): Orbit {
  const yaw = orbit.yaw + yawDegrees;
  return {
    ...orbit,
    yaw: yaw - 360 * Math.round(yaw / 360),
    pitch: clamp(orbit.pitch + pitchDegrees, ORBIT.pitch),
  };
}

/** Where a camera that goes round once in `period` seconds is at some time. A period of 0 stands still. */
export function spun(orbit: Orbit, period: number, time: number): Orbit {
  if (period === 0) return orbit;
  const turns = (time % period) / period;
  return turned(orbit, 360 * (turns - Math.floor(turns)), 0);
}

export function zoomed(orbit: Orbit, factor: number, limits = ORBIT): Orbit {
  return { ...orbit, zoom: clamp(orbit.zoom * factor, limits.zoom) };
}

/** Moves the target across the picture, in world units. */
export function panned(orbit: Orbit, rightward: number, upward: number, limits = ORBIT): Orbit {
  const { right, up } = orbitAxes(orbit);
  const moved = vec3n.addScaled(vec3n.addScaled([orbit.x, orbit.y, orbit.z], right, rightward), up, upward);
  const [x, y, z] = moved.map((value) => clamp(value, limits.x));
  return { ...orbit, x, y, z };
}

/** `up` tilts with the camera, so looking straight down is no special case. */
export function orbitAxes({
  yaw,
  pitch,
}: Pick<Orbit, 'yaw' | 'pitch'>): Record<'right' | 'up' | 'back', Vector> {
  const [sinYaw, cosYaw] = [Math.sin(yaw * RADIANS), Math.cos(yaw * RADIANS)];
  const [sinPitch, cosPitch] = [Math.sin(pitch * RADIANS), Math.cos(pitch * RADIANS)];
  return {
    right: [cosYaw, 0, -sinYaw],
    up: [-sinYaw * sinPitch, cosPitch, -cosYaw * sinPitch],
    back: [sinYaw * cosPitch, sinPitch, cosYaw * cosPitch],
  };
}
