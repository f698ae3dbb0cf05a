// The toroid as a GLB holds it. See sheet.wgsl.
import bake from '../../../wgsl/scenes/toroid/bake.wgsl?draw';
import read from '../../../wgsl/scenes/toroid/export.wgsl?reader';
import { clamp, type Mesh, meshReaders } from '../../index.ts';
import type { ToroidParams } from './params.ts';
import type { Placement } from './placement.ts';

/** For each unit of the solid textures. Wood's fibres begin to fade at 88. */
const TEXELS_PER_UNIT = 100;
/** Phones take no longer side. */
const TEXTURE_SIDE = { min: 256, max: 4096 };

export interface Sheet {
  readonly uniform: { cuts: number[] };
  readonly mesh: Mesh;
}

export function describeSheet(values: ToroidParams, placements: readonly Placement[]): Sheet {
  const { e1, e2, segments } = values;
  const cuts = [e2, e1].map((exponent) => Math.ceil(leastQuads(exponent) / segments));
  const [columns, rows] = cuts.map((count) => count * segments);
  const triangles = 2 * columns * rows;
  const readers = meshReaders(read, (columns + 4) * (rows + 4), triangles);
  const uvs = { ...readers.positions, components: 2, firstPart: 3 } as const;
  const baking = { ...textureSize(values), shader: bake, items: triangles, vertices: 3 };
  const copies = placements.map((placement) =>
    values.texture === 'none' ? placement : { ...placement, texture: { ...baking, uniforms: { placement } } },
  );
  return { uniform: { cuts }, mesh: { ...readers, uvs, copies, roughness: 0.25 } };
}

/**
 * The screen works out a normal for each pixel, and a viewer blends those of vertices. It takes this many quads
 * round a profile for the two to agree. A diamond's sides are flat, and a circle's normal turns evenly.
 */
function leastQuads(exponent: number): number {
  if (exponent === 2) return 1;
  return exponent === 1 ? 16 : 64;
}

function textureSize({ rx, ry, rz, hole, textureScale }: ToroidParams): { width: number; height: number } {
  // No superellipse is longer than the rectangle round it.
  const side = (a: number, b: number): number =>
    clamp(2 ** Math.ceil(Math.log2(4 * (a + b) * textureScale * TEXELS_PER_UNIT)), TEXTURE_SIDE);
  return { width: side(rx * (hole + 1), ry * (hole + 1)), height: side(Math.max(rx, ry), rz) };
}
