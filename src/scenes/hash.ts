// The hashes of `lib::hash`, with the same bits on the CPU as on the GPU.

export const CUBE_STEPS = [0x915f77f5, 0xca0bb079, 0xd21f22cd];

function firstRound(key: number): number {
  const bits = Math.imul(key ^ (key >>> 16), 0x21f0aaad);
  return bits ^ (bits >>> 15);
}

function secondRound(key: number): number {
  return Math.imul(firstRound(key), 0x735a2d97);
}

export function scramble(value: number): number {
  const bits = secondRound(value);
  return (bits ^ (bits >>> 15)) >>> 0;
}

export function childKey(key: number, child: number): number {
  return scramble(key ^ (Math.imul(child, 0x9e3779b1) + 0x7f4a7c15));
}

/** One coordinate of `inCube`: uniform within ±1. */
export function inCube(key: number, axis: number): number {
  return Math.imul(firstRound(key), CUBE_STEPS[axis]) / 2 ** 31;
}

/** Gives a function that returns the seed's next random number, uniform from `low` up to `high`. */
export function randomSequence(seed: number): (low: number, high: number) => number {
  let state = seed;
  return (low, high) => {
    state = (state + 0x9e3779b9) | 0;
    return low + ((high - low) * (secondRound(state) >>> 0)) / 2 ** 32;
  };
}
