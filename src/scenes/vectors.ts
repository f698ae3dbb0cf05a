// What wgpu-matrix lacks.

import { vec3n } from 'wgpu-matrix';
import type { Vector } from '../index.ts';

/** Like `vec3n.normalize`, which gives zero for a very short vector. */
export function unit(vector: Vector): Vector {
  return vec3n.scale(vector, 1 / vec3n.length(vector));
}

/** The vector that has these coordinates along three axes. */
export function fromAxes([xAxis, yAxis, zAxis]: readonly Vector[], [x, y, z]: Vector): Vector {
  return vec3n.addScaled(vec3n.addScaled(vec3n.scale(xAxis, x), yAxis, y), zAxis, z);
}

/** In radians, round the Y axis from +Z toward +X. */
export function longitudeAt([x, , z]: Vector): number {
  return Math.atan2(x, z);
}

/** In radians, toward +Y. */
export function latitudeAt([x, y, z]: Vector): number {
  return Math.atan2(y, Math.hypot(x, z));
}
