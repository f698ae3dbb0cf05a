// The ground of a planet or an asteroid, as numbers. The planet and the swarm share it.

import { RIM } from '../../wgsl/scenes/planet/craters/bowl.wgsl?constants';
import type { Vector } from '../index.ts';

/** The colouring fractal fades more slowly than the bumps, which gives ragged borders. */
const MOTTLE_FADE = 0.72;
/** `roughness` scales each level's bumps against the last one's up to here. Later ones just halve. */
const LAST_ROUGHENED_LEVEL = 4;
/** Over the largest crater of each size, which could all lie in each other: the sum of the roots of their radii. */
const NESTED_CRATERS = 2.41;
const MOST_SLUMP = 0.17;

/** What the ground depends on, at any level. */
export interface Landform {
  readonly displacement: number;
  readonly roughness: number;
  readonly craters: number;
  readonly elongation: number;
  readonly seed: number;
}

/** A landform as one mesh. */
export interface LandformMesh extends Landform {
  readonly level: number;
}

/** The most that a level moves a radius. At any roughness, all levels add up to twice the displacement. */
export function bumpSize({ displacement, roughness }: Landform, level: number): number {
  const ratio = 2.5 ** (roughness - 0.5) / 2;
  const roughened = Math.min(level, LAST_ROUGHENED_LEVEL);
  const sum = 1 + ratio + ratio ** 2 + 2 * ratio ** 3;
  return (displacement * (2 / sum) * ratio ** (roughened - 1)) / 2 ** (level - roughened);
}

/** The most that a level adds to the colouring fractal. */
export function mottleSize(level: number): number {
  return 0.5 * MOTTLE_FADE ** (level - 1);
}

/** A factor for each axis. The long one stays as it is, so the body only gets thinner. */
export function stretchOf({ elongation }: Landform): Vector {
  return [1, 1 / (1 + 1.5 * elongation), 1 / (1 + 1.1 * elongation)];
}

/** For craters/bowl.wgsl. Craters are shallower where the bumps leave them little room. */
export function cratersUniform(landform: Landform): {
  stretch: Vector;
  density: number;
  slump: number;
  seed: number;
} {
  const { craters, displacement, seed } = landform;
  const slump = Math.min(MOST_SLUMP, craters, (0.98 - 2 * displacement) / NESTED_CRATERS);
  return {
    stretch: stretchOf(landform).map((factor) => Math.round(1024 * factor)),
    density: craters,
    slump,
    seed,
  };
}

export function triangleCount({ level }: LandformMesh): number {
  return 8 * 4 ** level;
}

/** No vertex is further from the centre. */
export function radiusBound(landform: Landform): number {
  return 1 + 2 * landform.displacement + RIM * NESTED_CRATERS * cratersUniform(landform).slump;
}
