import { mat4 } from 'wgpu-matrix';
import { checkValue, number, type Values } from './params.ts';
import type { Vector } from './scene.ts';

const REACH = { default: 0, min: -1000, max: 1000 };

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

export interface Camera {
  readonly position: Vector;
  readonly target: Vector;
  readonly up: Vector;
  /** Column-major, with depth from 0 to 1. The far plane is at infinity. */
  readonly viewProjection: Float32Array;
}

const RADIANS = Math.PI / 180;
export const FIELD_OF_VIEW_DEGREES = 35;
const FIELD_OF_VIEW = FIELD_OF_VIEW_DEGREES * RADIANS;
const SLOPE = Math.tan(FIELD_OF_VIEW / 2);
/** As a share of the distance to the target. */
const NEAR_PLANE = 0.01;

export function checkOrbit(orbit: Orbit): Orbit {
  const checked = Object.entries(ORBIT).map(([name, param]) => [
    name,
    checkValue(`camera ${name}`, param, orbit[name as keyof Orbit]),
  ]);
  return Object.freeze(Object.fromEntries(checked));
}

export function cameraFor(orbit: Orbit, bounds: Vector, aspect: number): Camera {
  const { up, back } = axesOf(orbit.yaw, orbit.pitch);
  const distance = fittingDistance(bounds, aspect) / orbit.zoom;
  const target: Vector = [orbit.x, orbit.y, orbit.z];
  const position = along(target, back, distance);
  const viewProjection = mat4.perspective(
    FIELD_OF_VIEW,
    aspect,
    distance * NEAR_PLANE,
    Number.POSITIVE_INFINITY,
  );
  mat4.multiply(viewProjection, mat4.lookAt([...position], [...target], [...up]), viewProjection);
  return { position, target, up, viewProjection };
}

/** How many world units the picture's height spans at the target. */
export function viewHeight({ position, target }: Camera): number {
  return 2 * SLOPE * Math.hypot(...along(position, target, -1));
}

export function turned(orbit: Orbit, yawDegrees: number, pitchDegrees: number): Orbit {
  const yaw = orbit.yaw + yawDegrees;
  return {
    ...orbit,
    yaw: yaw - 360 * Math.round(yaw / 360),
    pitch: clamp(orbit.pitch + pitchDegrees, ORBIT.pitch),
  };
}

export function zoomed(orbit: Orbit, factor: number): Orbit {
  return { ...orbit, zoom: clamp(orbit.zoom * factor, ORBIT.zoom) };
}

/** Moves the target across the picture, in world units. */
export function panned(orbit: Orbit, rightward: number, upward: number): Orbit {
  const { right, up } = axesOf(orbit.yaw, orbit.pitch);
  const moved = along(along([orbit.x, orbit.y, orbit.z], right, rightward), up, upward);
  const [x, y, z] = moved.map((value) => clamp(value, REACH));
  return { ...orbit, x, y, z };
}

/** `up` tilts with the camera, so looking straight down is no special case. */
function axesOf(yaw: number, pitch: number): Record<'right' | 'up' | 'back', Vector> {
  const [sinYaw, cosYaw] = [Math.sin(yaw * RADIANS), Math.cos(yaw * RADIANS)];
  const [sinPitch, cosPitch] = [Math.sin(pitch * RADIANS), Math.cos(pitch * RADIANS)];
  return {
    right: [cosYaw, 0, -sinYaw],
    up: [-sinYaw * sinPitch, cosPitch, -cosYaw * sinPitch],
    back: [sinYaw * cosPitch, sinPitch, cosYaw * cosPitch],
  };
}

/** The distance from which, at the default angles, the ellipsoid just touches a side of the view. */
function fittingDistance(radii: Vector, aspect: number): number {
  const { right, up, back } = axesOf(ORBIT.yaw.default, ORBIT.pitch.default);
  const clearing = (sideways: Vector, slope: number): number =>
    Math.hypot(...along(back, sideways, 1 / slope).map((normal, axis) => normal * radii[axis]));
  return Math.max(
    ...[SLOPE, -SLOPE].flatMap((slope) => [clearing(up, slope), clearing(right, slope * aspect)]),
  );
}

function along(from: Vector, direction: Vector, distance: number): Vector {
  return [
    from[0] + direction[0] * distance,
    from[1] + direction[1] * distance,
    from[2] + direction[2] * distance,
  ];
}

function clamp(value: number, { min, max }: { min: number; max: number }): number {
  return Math.min(Math.max(value, min), max);
}
