// Gives each patch a row of the atlases, and lets it keep that for as long as there is room.
import { PATCH_SIDE } from '../../../../wgsl/scenes/planet/patches/grid.wgsl?constants';
import { ROOT_LEVEL, TILE_SIDE } from '../../../../wgsl/scenes/planet/patches/ground.wgsl?constants';
import { patchKey, patchOfKey } from './key.ts';
import { tileLevel } from './select.ts';
import type { Square } from './tree.ts';

export const ATLAS = { width: (PATCH_SIDE + 1) ** 2, height: 4096 };

/** From the keys of the patches that are drawn, those of all whose places are needed. */
export type Surround = (drawn: ReadonlySet<number>) => ReadonlySet<number>;

/** What one frame needs of the atlases. The lists are as in grid.wgsl and ground.wgsl. */
export interface Layout {
  /** For each row: the key of its patch, or 0 if this frame does not draw it. */
  readonly rowKeys: Float64Array;
  /** The same, with the patches that are needed only for their places. */
  readonly placeKeys: Float64Array;
  readonly patches: Float32Array;
  readonly tiles: Float32Array;
}

export class Atlas {
  private readonly rows = new Map<number, number>();
  private readonly keys = new Float64Array(ATLAS.height);
  /** Rows are taken in turn, so new patches mostly lie together and are built at once. */
  private nextRow = 0;

  constructor(private readonly surround?: Surround) {}

  /** Nothing, if the tiles need more patches than there are rows. */
  layOut(squares: readonly Square[]): Layout | undefined {
    const own = squares.map((square) => keyAbove(square, 0));
    const parents = squares.map((square) => keyAbove(square, tileLevel(square) > ROOT_LEVEL ? 1 : 0));
    const drawn = new Set([...own, ...parents]);
    const needed = this.surround?.(drawn) ?? drawn;
    if (needed.size > ATLAS.height) return undefined;

    const rowKeys = new Float64Array(ATLAS.height);
    const placeKeys = new Float64Array(ATLAS.height);
    const patches = new Uint32Array(4 * ATLAS.height);
    for (const key of needed) {
      const row = this.rows.get(key) ?? this.takeRow(key, needed);
      if (drawn.has(key)) rowKeys[row] = key;
      placeKeys[row] = key;
      patches.set(patchRecord(key), 4 * row);
    }
    const tiles = new Uint32Array(4 * squares.length);
    for (const [i, square] of squares.entries()) {
      const rows = (this.rows.get(own[i]) as number) | ((this.rows.get(parents[i]) as number) << 16);
      tiles.set([square.x * TILE_SIDE, square.y * TILE_SIDE, tileLevel(square), rows], 4 * i);
    }
    return {
      rowKeys,
      placeKeys,
      patches: new Float32Array(patches.buffer),
      tiles: new Float32Array(tiles.buffer),
    };
  }

  private takeRow(key: number, needed: ReadonlySet<number>): number {
    const { keys, rows } = this;
    let row = this.nextRow;
    while (needed.has(keys[row])) row = (row + 1) % ATLAS.height;
    rows.delete(keys[row]);
    rows.set(key, row);
    keys[row] = key;
    this.nextRow = (row + 1) % ATLAS.height;
    return row;
  }
}

/** Of the patch that a square is a quarter of, or of the one so many levels above that. */
function keyAbove(square: Square, above: number): number {
  const [x, y] = [square.x >> (above + 1), square.y >> (above + 1)];
  return patchKey(x, y, tileLevel(square) - above);
}

function patchRecord(key: number): number[] {
  const { x, y, level } = patchOfKey(key);
  return [x * PATCH_SIDE, y * PATCH_SIDE, level];
}
