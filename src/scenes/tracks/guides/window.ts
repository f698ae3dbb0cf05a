// How much of the world a camera sees, and round values to mark it with.

import { vec3n } from 'wgpu-matrix';
import type { Camera, Vector } from '../../../index.ts';
import { aspectOf } from '../../camera.ts';
import type { Stage } from '../stage.ts';
import { Viewport } from '../viewport.ts';

/** The part of the world that gets lines. It depends on the view's shape and not its size, so an export has the same. */
export interface Window {
  readonly view: Viewport;
  /** Lines have faded out this far from the target. */
  readonly reach: number;
  /** The least distance between lines. */
  readonly spacing: number;
}

/** In each direction. */
export const MOST_ACROSS = 46;
/** On the shorter side of the view. */
const MOST_IN_VIEW = 8;

export function findWindow({ kind, normal }: Stage, camera: Camera): Window {
  const aspect = aspectOf(camera);
  const view = new Viewport(camera, aspect, 1);
  const height = view.unitsPerPixel;
  const facing =
    kind === 'globe' ? vec3n.dot(view.back, vec3n.normalize(camera.target)) : Math.abs(view.back[normal]);
  const reach = height * Math.hypot(aspect, 1) * (1.4 - 0.55 * facing);
  const spacing = Math.max((height * Math.min(aspect, 1)) / MOST_IN_VIEW, (2 * reach) / (MOST_ACROSS - 1));
  return { view, reach, spacing };
}

/** The least of 1, 2 and 5 times a power of ten that is not below `least`. */
export function roundStep(least: number): number {
  const power = Math.floor(Math.log10(least));
  const steps = [1, 2, 5, 10].map((digit) => Number(`${digit}e${power}`));
  return steps.find((step) => step >= least) ?? steps[3];
}

export function multiplesWithin(step: number, low: number, high: number): number[] {
  const first = Math.ceil(low / step);
  const count = Math.min(Math.floor(high / step) - first + 1, MOST_ACROSS);
  return Array.from({ length: Math.max(count, 0) }, (_, i) => (first + i) * step);
}

/** With the digits that a step of this size changes. */
export function formatTick(value: number, step: number): string {
  if (Math.abs(value) < step / 2) return '0';
  const decimals = -Math.floor(Math.log10(step) + 1e-9);
  const isPlain = decimals <= 6 && decimals > -6;
  const digits = Math.floor(Math.log10(Math.abs(value)) + 1e-9) + decimals;
  const text = isPlain
    ? value.toFixed(Math.max(decimals, 0))
    : value.toExponential(Math.min(digits, 16)).replace('+', '');
  return text.replaceAll('-', '−');
}

export function withAxis(vector: Vector, axis: number, value: number): Vector {
  return vector.with(axis, value) as Vector;
}
