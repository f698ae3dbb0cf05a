// The materials of a GLB.
import {
  type Document,
  Extension,
  type Material,
  TextureInfo,
  type WriterContext,
} from '@gltf-transform/core';
import { checkValue, number } from '../../model/params.ts';
import type { BakedTexture, Mesh } from '../../model/readers.ts';
import { checkExportCount } from './mesh.ts';
import { sideWithin } from './options.ts';
import { writePng } from './png.ts';
import type { ExportSource } from './source.ts';

/** Eight textures of 4,096 × 4,096. */
const MOST_TEXELS = 2 ** 27;
const ROUGHNESS = number({ default: 0.7, min: 0, max: 1 });

/** Makes every material of its document unlit. */
class Unlit extends Extension {
  static override EXTENSION_NAME = 'KHR_materials_unlit';
  override readonly extensionName = Unlit.EXTENSION_NAME;

  read(): this {
    return this;
  }

  write({ jsonDoc }: WriterContext): this {
    for (const material of jsonDoc.json.materials ?? []) material.extensions = { [this.extensionName]: {} };
    return this;
  }
}

/** A writer leaves out the extensions that it has not been given. */
export const EXTENSIONS = [Unlit];

export function checkMaterials({ longestSide }: ExportSource, { copies, uvs, roughness }: Mesh): void {
  if (roughness !== undefined) checkValue("A mesh's roughness", ROUGHNESS, roughness);
  const textures = [...new Set(copies.flatMap(({ texture }) => texture ?? []))];
  if (textures.length > 0 && !uvs) throw new TypeError('A mesh with a texture needs a reader for its uvs.');
  const side = sideWithin(longestSide);
  for (const { width, height } of textures) {
    checkValue("A texture's width", side, width);
    checkValue("A texture's height", side, height);
  }
  const texels = textures.reduce((sum, { width, height }) => sum + width * height, 0);
  checkExportCount('A mesh', texels, MOST_TEXELS, 'texels');
}

/** One for each copy of the mesh. Copies with no texture share theirs. */
export async function createMaterials(
  document: Document,
  source: ExportSource,
  { copies, isUnlit, roughness = ROUGHNESS.default }: Mesh,
  watch: (done: number) => void,
): Promise<Material[]> {
  if (isUnlit) document.createExtension(Unlit);
  const byTexture = new Map<BakedTexture | undefined, Material>();
  const textures = [...new Set(copies.map(({ texture }) => texture))];
  for (const [index, texture] of textures.entries()) {
    const material = document.createMaterial().setMetallicFactor(0).setRoughnessFactor(roughness);
    byTexture.set(texture, material);
    if (!texture) continue;
    const pixels = await source.bake(texture, (done) => watch((index + done) / textures.length));
    const png = await writePng(pixels, texture.width, texture.height);
    const image = new Uint8Array(await png.arrayBuffer());
    material
      .setBaseColorTexture(document.createTexture().setMimeType(png.type).setImage(image))
      .getBaseColorTextureInfo()
      ?.setMinFilter(TextureInfo.MinFilter.LINEAR_MIPMAP_LINEAR)
      .setMagFilter(TextureInfo.MagFilter.LINEAR);
  }
  return copies.map(({ texture }) => byTexture.get(texture) as Material);
}
