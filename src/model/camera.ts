import { mat4n, vec3n } from 'wgpu-matrix';
import type { Vector } from '../curves/curve.ts';
import { DEFAULT_ORBIT, type ORBIT, type Orbit, orbitAxes, panned, RADIANS, zoomed } from './orbit.ts';
import { checkNumbers, checkValue, number } from './params.ts';

export interface Pose {
  readonly position: Vector;
  readonly target: Vector;
  readonly up: Vector;
  /** From the top of the picture to the bottom, in degrees. */
  readonly fieldOfView: number;
}

export interface Camera extends Pose {
  /** Column-major, with depth from 0 to 1. A rig's far plane is at infinity. */
  readonly viewProjection: Float32Array;
}

/** How a scene places its camera. */
export type Rig = (orbit: Orbit, aspect: number, time: number) => Pose;

export const FIELD_OF_VIEW = 35;
/** The distance to a rig's near plane, as a share of the distance to its target. */
export const NEAR_PLANE = 0.01;

export function cameraAt(pose: Pose, aspect: number): Camera {
  return { ...pose, viewProjection: Float32Array.from(viewProjectionAt(pose, aspect)) };
}

export function viewProjectionAt({ position, target, up, fieldOfView }: Pose, aspect: number): number[] {
  const distance = vec3n.distance(position, target);
  const projection = mat4n.perspective(fieldOfView * RADIANS, aspect, NEAR_PLANE * distance, Infinity);
  return mat4n.multiply(projection, mat4n.lookAt(position, target, up));
}

export function checkPose(pose: Pose): void {
  for (const name of ['position', 'target', 'up'] as const)
    checkNumbers(`The rig's ${name}`, pose?.[name], 3);
  checkValue("The rig's fieldOfView", number({ default: FIELD_OF_VIEW, min: 0, max: 180 }), pose.fieldOfView);
}

/** Circles the orbit's target, counted from `centre`. `distance` is that at zoom 1. */
export function orbiting(orbit: Orbit, distance: number, centre: Vector = [0, 0, 0]): Pose {
  const { up, back } = orbitAxes(orbit);
  const target = vec3n.add(centre, [orbit.x, orbit.y, orbit.z]);
  return {
    position: vec3n.addScaled(target, back, distance / orbit.zoom),
    target,
    up,
    fieldOfView: FIELD_OF_VIEW,
  };
}

/** The usual rig: it circles an ellipsoid with these radii, which at first just fits the window. */
export function framing(radii: Vector, centre?: Vector): Rig {
  return (orbit, aspect) => orbiting(orbit, fittingDistance(radii, aspect), centre);
}

/** The distance from which, at these angles, an ellipsoid just touches a side of the view. */
export function fittingDistance(radii: Vector, aspect: number, angles = DEFAULT_ORBIT): number {
  const { right, up, back } = orbitAxes(angles);
  const clearing = (sideways: Vector, slope: number): number =>
    vec3n.length(vec3n.multiply(vec3n.addScaled(back, sideways, 1 / slope), radii));
  const slopes = [halfAngleTangent(FIELD_OF_VIEW), -halfAngleTangent(FIELD_OF_VIEW)];
  return Math.max(...slopes.flatMap((slope) => [clearing(up, slope), clearing(right, slope * aspect)]));
}

/** The orbit that puts a camera of one rig where `orbit` put that of another. */
export function carriedOver(orbit: Orbit, from: Pose, to: Pose, limits?: typeof ORBIT): Orbit {
  const [x, y, z] = vec3n.add([orbit.x, orbit.y, orbit.z], vec3n.subtract(from.target, to.target));
  const reach = ({ position, target }: Pose): number => vec3n.distance(position, target);
  return zoomed(panned({ ...orbit, x, y, z }, 0, 0, limits), reach(to) / reach(from), limits);
}

/** How many world units the picture's height spans at the target. */
export function viewHeight({ position, target, fieldOfView }: Pose): number {
  return 2 * halfAngleTangent(fieldOfView) * vec3n.distance(position, target);
}

/** Half a picture's height, at a distance of 1. */
export function halfAngleTangent(fieldOfView: number): number {
  return Math.tan((fieldOfView * RADIANS) / 2);
}
