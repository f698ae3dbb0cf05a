// Which squares a frame draws. Distances are on the lattice, where all squares of a level are alike. So however rough
// the ground is, neighbours differ by one level at most, and meet where the finer has slid onto the coarser.

import { vec3n } from 'wgpu-matrix';
import { FINEST_LEVEL } from '../../../../wgsl/scenes/planet/lattice.wgsl?constants';
import { ROOT_LEVEL } from '../../../../wgsl/scenes/planet/patches/ground.wgsl?constants';
import { halfAngleTangent, type Sight } from '../../../index.ts';
import { aspectOf } from '../../camera.ts';
import { saturate } from '../../math.ts';
import { LATTICE_RADIUS } from '../terrain.ts';
import type { Viewpoint } from '../viewpoint.ts';
import { TILE_TRIANGLES } from './tile.ts';
import type { Square } from './tree.ts';

export const MOST_TILES = Math.floor(1.5e6 / TILE_TRIANGLES);
/** In a level's own edges. With less, a tile could reach past where the level before it starts to slide. */
const SHORTEST_RANGE = 70;

/**
 * The narrowest that triangles are, in pixels, by the eye's height. From afar the body fills only part of the picture.
 * From the ground many levels show at once, and most triangles at a slant.
 */
const NARROWEST = [
  { height: 2.5, pixels: 2 },
  { height: 1, pixels: 3.3 },
  { height: 0.002, pixels: 5.5 },
];
/** A bigger picture gets the triangles of one this big, enlarged. More would not fit the atlases. */
const LARGEST = { height: 1080, area: 1440 * 810 };
/** Lengths on a ball of radius 1, for each on the octahedron within it. */
const MEAN_BULGE = 1.3;

/** As in ground.wgsl, but `range` is in each level's own edges. */
export interface Detail {
  readonly nadir: Viewpoint['nadir'];
  readonly height: number;
  readonly range: number;
}

export function wantedDetail(
  { nadir, clearance, groundRadius }: Viewpoint,
  { camera, height }: Sight,
): Detail {
  const rows = Math.min(height, LARGEST.height, Math.sqrt(LARGEST.area / aspectOf(camera)));
  const pixelsPerRadian = rows / (2 * halfAngleTangent(camera.fieldOfView));
  return {
    nadir,
    height: (clearance / groundRadius / MEAN_BULGE) * LATTICE_RADIUS,
    range: Math.max(pixelsPerRadian / narrowestAt(clearance), SHORTEST_RANGE),
  };
}

function narrowestAt(clearance: number): number {
  let width = NARROWEST[0].pixels;
  for (const [i, { height, pixels }] of NARROWEST.slice(1).entries()) {
    const above = NARROWEST[i];
    const descended = Math.log(above.height / clearance) / Math.log(above.height / height);
    width += (pixels - above.pixels) * saturate(descended);
  }
  return width;
}

/** The level of the triangles that a square is drawn with. */
export function tileLevel(square: Square): number {
  return square.level + ROOT_LEVEL;
}

/** On the finest lattice. */
export function edgeLength(level: number): number {
  return (Math.SQRT2 * LATTICE_RADIUS) / 2 ** level;
}

/** Finest first, so that near ground hides far ground before that is shaded. */
export function selectTiles(
  roots: readonly Square[],
  { nadir, height, range }: Detail,
  isVisible: (square: Square) => boolean,
): Square[] {
  const byLevel: Square[][] = Array.from({ length: FINEST_LEVEL + 1 }, () => []);
  const visit = (square: Square): void => {
    const level = tileLevel(square);
    const toFarCorner = (Math.sqrt(3) / 2) * edgeLength(square.level);
    const across = Math.max(vec3n.distance(square.centre.point, nadir) - toFarCorner, 0);
    const isNear = level < FINEST_LEVEL && across ** 2 + height ** 2 < (range * edgeLength(level + 1)) ** 2;
    if (!isNear) square.prune();
    if (!isVisible(square)) return;
    if (isNear) square.children.forEach(visit);
    else byLevel[level].push(square);
  };
  roots.forEach(visit);
  return byLevel.reverse().flat();
}
