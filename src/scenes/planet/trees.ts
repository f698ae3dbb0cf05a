import { TREE_LEVEL } from '../../../wgsl/scenes/planet/earth/climate.wgsl?constants';
import shadows from '../../../wgsl/scenes/planet/earth/tree_shadows.wgsl?draw';
import trees from '../../../wgsl/scenes/planet/earth/trees.wgsl?draw';
import type { Draw } from '../../index.ts';
import { oncePerFrame } from '../memoize.ts';
import type { Part } from './part.ts';
import type { Patches } from './patches/index.ts';
import { MOST_TILES } from './patches/select.ts';

/** The trees that a tile has room for, from the finest tiles to those of the trees' own level. */
const ROOM = [1, 4, 16, 64];
const QUAD = [0, 1, 2, 2, 1, 3];

export function describeTrees(patches: Patches): Part {
  const countTiles = oncePerFrame<number[]>((time, sight) => {
    const tiles = new Uint32Array(patches.layoutAt(time, sight).tiles.buffer);
    const counts = ROOM.map(() => 0);
    const levelOf = (tile: number): number => tiles[4 * tile + 2];
    // The finest come first.
    for (let tile = 0; levelOf(tile) >= TREE_LEVEL; tile++) {
      counts[Math.max(TREE_LEVEL + ROOM.length - 1 - levelOf(tile), 0)]++;
    }
    return counts;
  });
  /** For the trees of the first so many kinds of tile. */
  const quads = (kinds: number): Omit<Draw, 'shader' | 'surface'> => ({
    items: MOST_TILES * ROOM[kinds - 1],
    itemsAt: (time, sight) =>
      countTiles(time, sight)
        .slice(0, kinds)
        .reduce((sum, count, i) => sum + count * ROOM[i], 0),
    vertices: 4,
    indices: QUAD,
  });
  return {
    // Shadows come first, so that none lies over a tree. The furthest trees have none.
    draws: [
      { ...quads(ROOM.length - 1), shader: shadows, surface: 'translucent' },
      { ...quads(ROOM.length), shader: trees, surface: 'opaque' },
    ],
    animate: (time, _speed, sight) => ({ forest: { tileCounts: countTiles(time, sight) } }),
  };
}
