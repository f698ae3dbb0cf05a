// The hash table of directory.wgsl.
import {
  DIRECTORY_BITS,
  LEVEL_FACTOR,
  X_FACTOR,
  Y_FACTOR,
} from '../../../../wgsl/scenes/planet/shadows/directory.wgsl?constants';
import { patchOfKey } from '../patches/key.ts';

export const DIRECTORY_SLOTS = 2 ** DIRECTORY_BITS;

/** `keys` has the patch in each row, or 0. */
export function listDirectory(keys: Float64Array): Float32Array {
  const slots = new Uint32Array(4 * DIRECTORY_SLOTS);
  for (let row = 0; row < keys.length; row++) {
    if (keys[row] === 0) continue;
    const { x, y, level } = patchOfKey(keys[row]);
    const hash = Math.imul(x, X_FACTOR) + Math.imul(y, Y_FACTOR) + Math.imul(level, LEVEL_FACTOR);
    let slot = hash >>> (32 - DIRECTORY_BITS);
    while (slots[4 * slot + 2] !== 0) slot = (slot + 1) % DIRECTORY_SLOTS;
    slots.set([x, y, level, row], 4 * slot);
  }
  return new Float32Array(slots.buffer);
}
