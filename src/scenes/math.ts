// Arithmetic that the scenes share. The first three functions are WGSL's.

import { RADIANS } from '../index.ts';

export function saturate(value: number): number {
  return Math.min(Math.max(value, 0), 1);
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** From 0 at `start` to 1 at `end`, level at both. Here `end` may be the smaller. */
export function smoothstep(start: number, end: number, value: number): number {
  const share = saturate((value - start) / (end - start));
  return share * share * (3 - 2 * share);
}

/** The value less the nearest whole number of periods, so within half a period of 0. */
export function wrap(value: number, period: number): number {
  return value - period * Math.round(value / period);
}

/** The inverse of `halfAngleTangent`. */
export function fieldOfViewFor(tangent: number): number {
  return (2 * Math.atan(tangent)) / RADIANS;
}
