// The shadows that the ground casts. Two more atlases hold them, with the rows of the atlas of places.

import bandsKernel from '../../../../wgsl/scenes/planet/shadows/bands.wgsl?kernel';
import horizonsKernel from '../../../../wgsl/scenes/planet/shadows/horizons.wgsl?kernel';
import { listSize, type Table, type Uniforms, type Vector } from '../../../index.ts';
import { oncePerFrame } from '../../memoize.ts';
import type { Body } from '../body.ts';
import type { Part } from '../part.ts';
import { ATLAS, type Layout } from '../patches/atlas.ts';
import type { Patches } from '../patches/index.ts';
import { withAncestors } from './casters.ts';
import { DIRECTORY_SLOTS, listDirectory } from './directory.ts';
import { RowStamps } from './stamps.ts';
import { sunlightUniform } from './sunlight.ts';

/** One horizon for all, lower than any sun. */
export const NO_SHADOWS: Part = {
  tables: { horizons: { width: 1, height: 1, records: new Float32Array([-2, 0, 0, 0]) } },
};

/** `patches` must hold `castersOf` those that it draws. The sun is in the picture's axes. */
export function describeShadows(body: Body, patches: Patches, toSun: Vector): Part {
  const uniformsAt = oncePerFrame<Uniforms>((time, { camera }) => ({
    sunlight: sunlightUniform(body, patches.innerRadius, toSun, time, camera),
  }));
  const atlasOf = (keysOf: (layout: Layout) => Float64Array): Table => {
    const stamps = new RowStamps();
    return {
      ...ATLAS,
      animate: (time, _speed, sight) => uniformsAt(time, sight),
      rowKeysAt: (time, sight) =>
        stamps.update(keysOf(patches.layoutAt(time, sight)), JSON.stringify(uniformsAt(time, sight))),
    };
  };
  const directory: Table = {
    ...listSize(DIRECTORY_SLOTS),
    recordsAt: (time, sight) => listDirectory(patches.layoutAt(time, sight).placeKeys),
  };
  const tables = { ...patches.atlasTables, directory };
  const bands = { ...atlasOf(bandKeys), shader: bandsKernel, tables };
  const horizons = {
    ...atlasOf(({ rowKeys }) => rowKeys),
    shader: horizonsKernel,
    tables: { ...tables, bands },
  };
  return { tables: { horizons } };
}

function bandKeys({ rowKeys, placeKeys }: Layout): Float64Array {
  const wanted = withAncestors(rowKeys.filter((key) => key !== 0));
  return placeKeys.map((key) => (wanted.has(key) ? key : 0));
}
