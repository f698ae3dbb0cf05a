import type { GLTF } from '@gltf-transform/core';
import { nextTask } from '../../../../model/tasks.ts';
import { createContext, readPixels } from '../../flat/canvas.ts';
import { checkCount } from '../limits.ts';
import { type Buffers, decodeDataUri } from './buffers.ts';
import { findExtension, lookUp } from './container.ts';

/** A surface has about as many cells as such a picture has pixels. */
const LONGEST_SIDE = 1024;
const MOST_TEXELS = 2 ** 24;
const NEAREST = 9728;
const CLAMP_TO_EDGE = 33071;
const MIRRORED_REPEAT = 33648;

/** A picture that has been resampled to a square, finely enough that its nearest texel will do. */
export interface Texture {
  readonly texels: Uint8ClampedArray;
  readonly side: number;
  readonly sampler: GLTF.ISampler;
}

/** A texture that cannot be decoded here is left out. */
export async function decodeTextures(
  json: GLTF.IGLTF,
  indices: ReadonlySet<number>,
  buffers: Buffers,
): Promise<Map<number, Texture>> {
  const textures = new Map<number, Texture>();
  checkCount(indices.size, 'textures');
  const side = Math.min(Math.floor(Math.sqrt(MOST_TEXELS / indices.size)), LONGEST_SIDE);
  for (const index of indices) {
    const texture = lookUp(json.textures, index, 'a texture');
    const sampler = texture.sampler === undefined ? {} : lookUp(json.samplers, texture.sampler, 'a sampler');
    const bytes = findImage(json, texture, buffers);
    const texels = bytes && (await decode(bytes, side, sampler).catch(() => undefined));
    if (texels) textures.set(index, { texels, side, sampler });
  }
  return textures;
}

function findImage(
  json: GLTF.IGLTF,
  texture: GLTF.ITexture,
  buffers: Buffers,
): Uint8Array<ArrayBuffer> | undefined {
  const source =
    texture.source ??
    findExtension<GLTF.ITexture>(texture, 'EXT_texture_webp')?.source ??
    findExtension<GLTF.ITexture>(texture, 'EXT_texture_avif')?.source;
  if (source === undefined) return undefined;
  const { bufferView, uri = '' } = lookUp(json.images, source, 'an image');
  return bufferView === undefined ? decodeDataUri(uri) : buffers.view(bufferView);
}

async function decode(
  bytes: Uint8Array<ArrayBuffer>,
  side: number,
  { magFilter }: GLTF.ISampler,
): Promise<Uint8ClampedArray> {
  const context = createContext(side, side);
  const bitmap = await createImageBitmap(new Blob([bytes]), {
    // glTF says to ignore an image's own colour profile.
    colorSpaceConversion: 'none',
    resizeWidth: side,
    resizeHeight: side,
    resizeQuality: magFilter === NEAREST ? 'pixelated' : 'medium',
  });
  await nextTask();
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return readPixels(context).data;
}

/** Where in `texels` the colour at these coordinates starts. */
export function findTexel({ side, sampler }: Texture, u: number, v: number): number {
  const column = Math.min(Math.floor(wrap(u, sampler.wrapS) * side), side - 1);
  const row = Math.min(Math.floor(wrap(v, sampler.wrapT) * side), side - 1);
  return 4 * (side * row + column) || 0;
}

function wrap(value: number, mode: number | undefined): number {
  if (mode === CLAMP_TO_EDGE) return Math.min(Math.max(value, 0), 1);
  if (mode === MIRRORED_REPEAT) return Math.abs(value - 2 * Math.round(value / 2));
  return value - Math.floor(value);
}
