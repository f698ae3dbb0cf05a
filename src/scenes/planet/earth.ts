import reliefs from '../../../wgsl/scenes/planet/earth/reliefs.wgsl?kernel';
import surface from '../../../wgsl/scenes/planet/earth/surface.wgsl?draw';
import type { Table } from '../../index.ts';
import type { Body } from './body.ts';
import { detailInputs } from './detail.ts';
import type { PlanetParams } from './params.ts';
import { combine, type Part } from './part.ts';
import type { Patches } from './patches/index.ts';
import { describeTrees } from './trees.ts';

type World = Pick<PlanetParams, 'seed' | 'displacement' | 'seaLevel' | 'warmth' | 'rainfall'>;

const earth = (world: World): Partial<PlanetParams> => ({ kind: 'earth', colour: 'vertex', ...world });

export const EARTH_PRESETS = {
  earth: earth({ seed: 1, displacement: 0.12, seaLevel: 1.01, warmth: 0, rainfall: 0 }),
  islands: earth({ seed: 16, displacement: 0.12, seaLevel: 1.042, warmth: 0.5, rainfall: 0.6 }),
  desert: earth({ seed: 39, displacement: 0.12, seaLevel: 0.925, warmth: 0.9, rainfall: -0.8 }),
  glacial: earth({ seed: 32, displacement: 0.12, seaLevel: 1.005, warmth: -1, rainfall: 0.2 }),
};

export function describeEarth(patches: Patches, { datum, displacement }: Body): Part {
  const plain = patches.inputs.tables?.reliefs as Table;
  const uplands = { base: datum, span: Math.max(displacement, 0.001) };
  const eroded = { ...plain, shader: reliefs, uniforms: { ...plain.uniforms, uplands } };
  return combine([
    detailInputs,
    { draws: [patches.draw(surface)], tables: { reliefs: eroded } },
    describeTrees(patches),
  ]);
}
