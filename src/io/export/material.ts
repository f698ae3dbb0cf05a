// The materials of a GLB.
import {
  type Document,
  Extension,
  type Material,
  type Texture,
  TextureInfo,
  type WriterContext,
} from '@gltf-transform/core';
import { checkValue, number } from '../../model/params.ts';
import type { BakedTexture, Mesh, MeshLevel } from '../../model/readers.ts';
import { checkExportCount } from './mesh.ts';
import { sideWithin } from './options.ts';
import { writePng } from './png.ts';
import type { ExportSource, ShaderRunner } from './source.ts';

/** Eight textures of 4,096 × 4,096. */
const MOST_TEXELS = 2 ** 27;
const ROUGHNESS = number({ default: 0.7, min: 0, max: 1 });
const MAP_KINDS = ['colour', 'surface', 'normal'] as const;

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

export function checkMaterials(source: ExportSource, { copies, uvs, roughness }: Mesh): void {
  if (roughness !== undefined) checkValue("A mesh's roughness", ROUGHNESS, roughness);
  const textures = copies.flatMap(({ texture }) => texture ?? []);
  if (textures.length > 0 && !uvs) throw new TypeError('A mesh with a texture needs a reader for its uvs.');
  checkTextures(source, textures);
}

export function checkTextures({ longestSide }: ExportSource, uses: readonly BakedTexture[]): void {
  const textures = [...new Set(uses)];
  const side = sideWithin(longestSide);
  for (const { width, height } of textures) {
    checkValue("A texture's width", side, width);
    checkValue("A texture's height", side, height);
  }
  checkExportCount('A mesh', countTexels(textures), MOST_TEXELS, 'texels');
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
    const image = await source.withShaderRunner((runner) =>
      bakeImage(document, runner, texture, (done) => watch((index + done) / textures.length)),
    );
    useMipmaps(material.setBaseColorTexture(image).getBaseColorTextureInfo());
  }
  return copies.map(({ texture }) => byTexture.get(texture) as Material);
}

/** One for each level. */
export async function createMappedMaterials(
  document: Document,
  runner: ShaderRunner,
  levels: readonly MeshLevel[],
  name: string,
  watch: (done: number) => void,
): Promise<Material[]> {
  const names = new Map<BakedTexture, string>();
  // Maps of a kind read the same tables, so they are baked in a row.
  for (const kind of MAP_KINDS) {
    for (const [index, { maps }] of levels.entries())
      if (!names.has(maps[kind])) names.set(maps[kind], `${name}_${kind}${index}`);
  }
  const allTexels = countTexels([...names.keys()]);
  const images = new Map<BakedTexture, Texture>();
  for (const [map, imageName] of names) {
    const before = countTexels([...images.keys()]);
    const watchMap = (done: number): void => watch((before + done * countTexels([map])) / allTexels);
    images.set(map, (await bakeImage(document, runner, map, watchMap)).setName(imageName));
  }

  return levels.map(({ maps }, index) => {
    const [colour, surface, normal] = MAP_KINDS.map((kind) => images.get(maps[kind]) as Texture);
    const material = document
      .createMaterial(`${name}_LOD${index}`)
      .setMetallicFactor(0)
      .setBaseColorTexture(colour)
      .setNormalTexture(normal)
      .setOcclusionTexture(surface)
      .setMetallicRoughnessTexture(surface);
    const { CLAMP_TO_EDGE } = TextureInfo.WrapMode;
    for (const use of [
      material.getBaseColorTextureInfo(),
      material.getNormalTextureInfo(),
      material.getOcclusionTextureInfo(),
      material.getMetallicRoughnessTextureInfo(),
    ])
      useMipmaps(use)?.setWrapS(CLAMP_TO_EDGE).setWrapT(CLAMP_TO_EDGE);
    return material;
  });
}

async function bakeImage(
  document: Document,
  runner: ShaderRunner,
  texture: BakedTexture,
  watch: (done: number) => void,
): Promise<Texture> {
  const png = await writePng(await runner.bake(texture, watch), texture.width, texture.height);
  return document
    .createTexture()
    .setMimeType(png.type)
    .setImage(new Uint8Array(await png.arrayBuffer()));
}

function useMipmaps(use: TextureInfo | null): TextureInfo | undefined {
  return use
    ?.setMinFilter(TextureInfo.MinFilter.LINEAR_MIPMAP_LINEAR)
    .setMagFilter(TextureInfo.MagFilter.LINEAR);
}

function countTexels(textures: readonly BakedTexture[]): number {
  return textures.reduce((sum, { width, height }) => sum + width * height, 0);
}
