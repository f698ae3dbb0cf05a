import { number } from './params.ts';

/** Whole seconds reach the shaders as a u32. */
export const TIME = number({ default: 0, min: 0, max: 4e9 });
export const SPEED = number({ default: 1, min: 0, max: 100 });

/** The `Time` of `wgsl/lib/time.wgsl`. */
export function toFixedPoint(time: number): { seconds: number; ticks: number } {
  const seconds = Math.floor(time);
  return { seconds, ticks: Math.floor((time - seconds) * 2 ** 32) };
}
