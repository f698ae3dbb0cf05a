import { TREE_LEVEL } from '../../../wgsl/scenes/planet/earth/climate.wgsl?constants';
import shadows from '../../../wgsl/scenes/planet/earth/tree_shadows.wgsl?draw';
import trees from '../../../wgsl/scenes/planet/earth/trees.wgsl?draw';
import type { Sight } from '../../index.ts';
import type { Part } from './part.ts';
import type { Patches } from './patches/index.ts';
import { MOST_TILES } from './patches/select.ts';

/** The trees that a tile has room for, from the finest tiles to those of the trees' own level. */
const ROOM = [1, 4, 16, 64];

export function describeTrees(patches: Patches): Part {
  const countTiles = (time: number, sight: Sight): number[] => {
    const tiles = new Uint32Array(patches.layoutAt(time, sight).tiles.buffer);
    const counts = ROOM.map(() => 0);
    for (let level = 2; tiles[level] >= TREE_LEVEL; level += 4) {
      counts[Math.max(TREE_LEVEL + ROOM.length - 1 - tiles[level], 0)]++;
    }
    return counts;
  };
  const itemsAt = (time: number, sight: Sight): number =>
    countTiles(time, sight).reduce((sum, count, i) => sum + count * ROOM[i], 0);
  const quads = { items: MOST_TILES * Math.max(...ROOM), itemsAt, vertices: 4, indices: [0, 1, 2, 2, 1, 3] };
  return {
    draws: [
      { ...quads, shader: trees, surface: 'opaque' },
      { ...quads, shader: shadows, surface: 'translucent' },
    ],
    animate: (time, _speed, sight) => ({ forest: { tileCounts: countTiles(time, sight) } }),
  };
}
