// The patches that can shade those that are drawn, on screen or not.
import { PATCH_SIDE } from '../../../../wgsl/scenes/planet/patches/grid.wgsl?constants';
import { COARSEST_BAND } from '../../../../wgsl/scenes/planet/shadows/band.wgsl?constants';
import { patchKey, patchOfKey } from '../patches/key.ts';

/** The patches whose bands make up the horizons of these. */
export function withAncestors(drawn: Iterable<number>): Set<number> {
  const found = new Set<number>();
  for (let key of drawn) {
    while (!found.has(key)) {
      found.add(key);
      const { x, y, level } = patchOfKey(key);
      if (level > COARSEST_BAND) key = patchKey(x >> 1, y >> 1, level - 1);
    }
  }
  return found;
}

/** A walk toward the sun ends within the eight patches round the one where it starts. */
export function castersOf(drawn: Iterable<number>): Set<number> {
  const starts = withAncestors(drawn);
  const found = new Set(starts);
  for (const key of starts) {
    const { x, y, level } = patchOfKey(key);
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++) found.add(wrappedKey(x + across, y + down, level));
    }
  }
  return found;
}

/** Each side of the grid is folded in half, and joined to itself. */
function wrappedKey(x: number, y: number, level: number): number {
  const last = (2 << level) / PATCH_SIDE - 1;
  if (x < 0 || x > last) return wrappedKey(x < 0 ? 0 : last, last - y, level);
  if (y < 0 || y > last) return patchKey(last - x, y < 0 ? 0 : last, level);
  return patchKey(x, y, level);
}
