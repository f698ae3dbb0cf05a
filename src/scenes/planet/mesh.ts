import { mat4n } from 'wgpu-matrix';
import shader from '../../../wgsl/scenes/planet/colours.wgsl?reader';
import type { Mesh, meshReaders } from '../../index.ts';
import { paintSea } from './coast.ts';
import type { PlanetParams } from './params.ts';

/** The planet for export, coloured and shaded as on the screen. It stands as at time 0, as it does for `read`. */
export function describeMesh(
  readers: ReturnType<typeof meshReaders>,
  { kind, colour, shading, lighting }: PlanetParams,
): Mesh {
  const isFaceted = shading === 'faceted';
  const isByTriangle = colour === 'triangle' || (colour === 'normal' && isFaceted);
  return {
    ...readers,
    ...(isByTriangle
      ? { triangleColours: { shader, records: readers.indices.records, components: 4, firstPart: 1 } }
      : { colours: { shader, records: readers.positions.records, components: 4 } }),
    refine: kind === 'earth' && colour === 'vertex' ? paintSea : undefined,
    isFaceted,
    isUnlit: !lighting || colour === 'normal',
    roughness: 1,
    copies: [{ toWorld: mat4n.identity() }],
  };
}
