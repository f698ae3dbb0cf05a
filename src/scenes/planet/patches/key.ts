// A patch as one number, which is never 0.

/** More than there are patches along a side at the finest level. */
const KEY_SIDE = 2 ** 22;

/** `x` and `y` count patches on the grid of its level. */
export interface Patch {
  readonly x: number;
  readonly y: number;
  readonly level: number;
}

export function patchKey(x: number, y: number, level: number): number {
  return (level * KEY_SIDE + y) * KEY_SIDE + x;
}

export function patchOfKey(key: number): Patch {
  const line = Math.floor(key / KEY_SIDE);
  const level = Math.floor(line / KEY_SIDE);
  return { x: key - line * KEY_SIDE, y: line - level * KEY_SIDE, level };
}
