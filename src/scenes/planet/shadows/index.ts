// The shadows that the ground casts. Two more atlases hold them, with the rows of the atlas of places.
import { vec3n } from 'wgpu-matrix';
import { FIXED_ONE } from '../../../../wgsl/scenes/planet/fixed.wgsl?constants';
import bandsKernel from '../../../../wgsl/scenes/planet/shadows/bands.wgsl?kernel';
import depthsKernel from '../../../../wgsl/scenes/planet/shadows/depths.wgsl?kernel';
import { listSize, type Sight, type Table, type Uniforms, type Vector } from '../../../index.ts';
import { type Body, findViewpoint, shownRadius, toBody } from '../body.ts';
import type { Part } from '../part.ts';
import { ATLAS, type Layout } from '../patches/atlas.ts';
import type { Patches } from '../patches/index.ts';
import { withAncestors } from './casters.ts';
import { DIRECTORY_SLOTS, listDirectory } from './directory.ts';
import { RowStamps } from './stamps.ts';

/** The steepest that a horizon is taken to be, and how that grows on rough ground. A higher sun casts no shadows. */
const STEEPEST = { atLeast: 1, perDisplacement: 8 };

export const NO_SHADOWS: Part = {
  tables: { shadowDepths: { width: 1, height: 1, records: new Float32Array([-1, 0, 0, 0]) } },
};

/** `patches` must hold `castersOf` those that it draws. The sun is in the picture's axes. */
export function describeShadows(body: Body, patches: Patches, toSun: Vector): Part {
  const animate = (time: number, _speed: number, { camera }: Sight): Uniforms => {
    const { toWorld, relief } = findViewpoint(body, time, camera);
    return { sunlight: sunlightUniform(body, toBody(toWorld, toSun), relief, patches.innerRadius) };
  };
  const cacheOf = (wanted: (layout: Layout) => Float64Array): Table => {
    const stamps = new RowStamps();
    const rowKeysAt: Table['rowKeysAt'] = (time, sight) =>
      stamps.update(wanted(patches.layoutAt(time, sight)), JSON.stringify(animate(time, 0, sight)));
    return { ...ATLAS, animate, rowKeysAt };
  };
  const directory: Table = {
    ...listSize(DIRECTORY_SLOTS),
    recordsAt: (time, sight) => listDirectory(patches.layoutAt(time, sight).placeKeys),
  };
  const tables = { ...patches.atlasTables, directory };
  const bands = { ...cacheOf(bandKeys), shader: bandsKernel, tables };
  const depths = { ...cacheOf(({ rowKeys }) => rowKeys), shader: depthsKernel, tables: { ...tables, bands } };
  return { tables: { shadowDepths: depths } };
}

function bandKeys({ rowKeys, placeKeys }: Layout): Float64Array {
  const wanted = withAncestors(rowKeys.filter((key) => key !== 0));
  return placeKeys.map((key) => (wanted.has(key) ? key : 0));
}

/** For sunlight.wgsl. It is rounded as the GPU will have it, so that a sun that stands still builds nothing again. */
function sunlightUniform(body: Body, toSun: Vector, relief: number, innerRadius: number): Uniforms[string] {
  const unstretched = vec3n.divide(toSun, body.stretch);
  return {
    toSun: vec3n.scale(unstretched, 1 / vec3n.length(unstretched)).map(Math.fround),
    relief: Math.fround(relief),
    seaRadius: Math.round(body.seaLevel * FIXED_ONE),
    datumRadius: Math.round(body.datum * FIXED_ONE),
    innerRadius: Math.fround(shownRadius(body, innerRadius, relief)),
    steepest: Math.fround(relief * Math.max(STEEPEST.atLeast, STEEPEST.perDisplacement * body.displacement)),
  };
}
