// The triangles of a tile, by its vertices, which are numbered row by row.
import { TILE_SIDE } from '../../../../wgsl/scenes/planet/patches/ground.wgsl?constants';

const ACROSS = TILE_SIDE + 1;

export const TILE_VERTICES = ACROSS ** 2;
export const TILE_TRIANGLES = 2 * TILE_SIDE ** 2;

export const TILE_INDICES = Array.from({ length: TILE_SIDE ** 2 }, (_, square) => {
  const first = Math.floor(square / TILE_SIDE) * ACROSS + (square % TILE_SIDE);
  return [0, ACROSS, 1, ACROSS + 1, 1, ACROSS].map((step) => first + step);
}).flat();
