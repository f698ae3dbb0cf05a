import surface from '../../../wgsl/scenes/planet/asteroid/surface.wgsl?draw';
import type { PlanetParams } from './params.ts';
import type { Part } from './part.ts';
import type { Patches } from './patches/index.ts';

type Rock = Pick<PlanetParams, 'seed' | 'displacement' | 'roughness' | 'craters' | 'elongation' | 'material'>;

const asteroid = (rock: Rock): Partial<PlanetParams> => ({ kind: 'asteroid', colour: 'vertex', ...rock });

export const ASTEROID_PRESETS = {
  moon: asteroid({
    seed: 3,
    displacement: 0.015,
    roughness: 0.8,
    craters: 0.9,
    elongation: 0,
    material: 'basalt',
  }),
  potato: asteroid({
    seed: 4,
    displacement: 0.2,
    roughness: 0.15,
    craters: 0.55,
    elongation: 0.8,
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
    seed: 5,
    displacement: 0.38,
    roughness: 0.7,
    craters: 0,
    elongation: 1,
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

export function describeAsteroid(patches: Patches): Part {
  return { draws: [patches.draw(surface)] };
}
