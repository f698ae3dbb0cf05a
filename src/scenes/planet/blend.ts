import { clamp } from '../../../index.ts';

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), { min: 0, max: 1 });
  return share * share * (3 - 2 * share);
}
