import crateredSurface from '../../../wgsl/scenes/planet/asteroid/surface.wgsl?CRATERS&draw';
import surface from '../../../wgsl/scenes/planet/asteroid/surface.wgsl?draw';
import { bumpSize, cratersUniform, type Landform } from '../landform.ts';
import { detailInputs } from './detail.ts';
import type { PlanetParams } from './params.ts';
import { combine, type Part } from './part.ts';
import type { Patches } from './patches/index.ts';

/** From here on, each level's bumps are as steep as the last one's. */
const FINE_LEVEL = 8;

type Rock = Pick<PlanetParams, 'seed' | 'displacement' | 'roughness' | 'craters' | 'elongation' | 'material'>;

const asteroid = (rock: Rock): Partial<PlanetParams> => ({ kind: 'asteroid', colour: 'vertex', ...rock });

export const ASTEROID_PRESETS = {
  moon: asteroid({
    seed: 1,
    displacement: 0.012,
    roughness: 0.7,
    craters: 0.9,
    elongation: 0,
    material: 'basalt',
  }),
  potato: asteroid({
    seed: 1,
    displacement: 0.14,
    roughness: 0.35,
    craters: 0.85,
    elongation: 0.6,
    material: 'sand',
  }),
  snowball: asteroid({
    seed: 7,
    displacement: 0.03,
    roughness: 0.4,
    craters: 1,
    elongation: 0.05,
    material: 'ice',
  }),
  rubble: asteroid({
    seed: 2,
    displacement: 0.11,
    roughness: 0.95,
    craters: 0.15,
    elongation: 0.05,
    material: 'carbon',
  }),
  shard: asteroid({
    seed: 8,
    displacement: 0.3,
    roughness: 0.8,
    craters: 0,
    elongation: 0.85,
    material: 'iron',
  }),
  ember: asteroid({
    seed: 6,
    displacement: 0.14,
    roughness: 0.45,
    craters: 0.7,
    elongation: 0.25,
    material: 'rust',
  }),
};

export function describeAsteroid(patches: Patches, landform: Landform): Part {
  const steepness = bumpSize(landform, FINE_LEVEL) * 2 ** FINE_LEVEL;
  const regolith = {
    grain: 0.03 + 0.26 * Math.min(steepness, 0.8),
    rubble: Math.min(landform.roughness ** 2, 2 * steepness),
  };
  const draw = patches.draw(landform.craters > 0 ? crateredSurface : surface);
  return combine([
    detailInputs,
    { draws: [draw], uniforms: { regolith, craters: cratersUniform(landform) } },
  ]);
}
