import reliefs from '../../../wgsl/scenes/planet/earth/reliefs.wgsl?kernel';
import surface from '../../../wgsl/scenes/planet/earth/surface.wgsl?draw';
import type { Table } from '../../index.ts';
import type { Body } from './body.ts';
import { detailInputs } from './detail.ts';
import { combine, type Part } from './part.ts';
import type { Patches } from './patches/index.ts';
import { describeTrees } from './trees.ts';

export function describeEarth(patches: Patches, { datum, displacement }: Body): Part {
  const plain = patches.inputs.tables?.reliefs as Table;
  const uplands = { base: datum, span: Math.max(displacement, 0.001) };
  const eroded = { ...plain, shader: reliefs, uniforms: { ...plain.uniforms, uplands } };
  return combine([detailInputs, { draws: [patches.draw(surface)], tables: { reliefs: eroded } }, describeTrees(patches)]);
}
