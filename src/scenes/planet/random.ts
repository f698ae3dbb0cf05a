// The hashes of `lib::hash` and lattice.wgsl, so that the CPU knows the same ground as the GPU.
import type { Vector } from '../../index.ts';

export const CUBE_STEPS = [0x915f77f5, 0xca0bb079, 0xd21f22cd];

function firstRound(key: number): number {
  const bits = Math.imul(key ^ (key >>> 16), 0x21f0aaad);
  return bits ^ (bits >>> 15);
}

export function scramble(value: number): number {
  const bits = Math.imul(firstRound(value), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

export function childKey(key: number, child: number): number {
  return scramble(key ^ (Math.imul(child, 0x9e3779b1) + 0x7f4a7c15));
}

/** One coordinate of `inCube`: uniform within ±1. */
export function inCube(key: number, axis: number): number {
  return Math.imul(firstRound(key), CUBE_STEPS[axis]) / 2 ** 31;
}

/** For a point of the finest lattice. */
export function vertexKey([x, y, z]: Vector, seed: number): number {
  return childKey(childKey(childKey(scramble(seed), 3), x), 2 * z + Number(y < 0));
}
