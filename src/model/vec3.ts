// The few vector operations that the core needs. wgpu-matrix cannot be tree-shaken, and would add 7 kB to every page.
import type { Vector } from '../curves/curve.ts';

export function add(a: Vector, b: Vector): Vector {
  return addScaled(a, b, 1);
}

export function subtract(a: Vector, b: Vector): Vector {
  return addScaled(a, b, -1);
}

export function addScaled(a: Vector, b: Vector, factor: number): Vector {
  return [a[0] + b[0] * factor, a[1] + b[1] * factor, a[2] + b[2] * factor];
}

export function scale(a: Vector, factor: number): Vector {
  return [a[0] * factor, a[1] * factor, a[2] * factor];
}

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function length(a: Vector): number {
  return Math.sqrt(dot(a, a));
}

export function distance(a: Vector, b: Vector): number {
  return length(subtract(a, b));
}

/** Zero stays zero. */
export function normalize(a: Vector): Vector {
  return scale(a, 1 / (length(a) || 1));
}
