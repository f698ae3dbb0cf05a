// A GLB with levels of detail and baked maps.
import { Document, Extension, type Node, WebIO, type WriterContext } from '@gltf-transform/core';
import { checkValue, text } from '../../model/params.ts';
import type { MeshLevel } from '../../model/readers.ts';
import { chooseLods } from './lod-options.ts';
import { checkTextures, createMappedMaterials } from './material.ts';
import { requireMesh } from './mesh.ts';
import type { ExportOptions } from './options.ts';
import type { ExportSource, ShaderRunner } from './source.ts';

const ATTRIBUTES = [
  ['POSITION', 'positions', 'VEC3'],
  ['NORMAL', 'normals', 'VEC3'],
  ['TANGENT', 'tangents', 'VEC4'],
  ['TEXCOORD_0', 'uvs', 'VEC2'],
] as const;

/** On a ball that is as high as a screen of 1,080 pixels, this many have edges of about 25. */
const TRIANGLES_FOR_A_SCREEN = 8192;
/** The last 16-bit index means that a strip starts again. */
const MOST_SHORT_VERTICES = 2 ** 16 - 1;

/** Makes the other nodes of its document the coarser levels of the first. */
class Lod extends Extension {
  static override EXTENSION_NAME = 'MSFT_lod';
  override readonly extensionName = Lod.EXTENSION_NAME;

  read(): this {
    return this;
  }

  write({ jsonDoc }: WriterContext): this {
    const [finest, ...coarser] = jsonDoc.json.nodes ?? [];
    finest.extensions = { [this.extensionName]: { ids: coarser.map((_, index) => index + 1) } };
    return this;
  }
}

export async function writeLods(
  source: ExportSource,
  options: ExportOptions,
  watch: (done: number) => void,
): Promise<Blob> {
  const { lods } = requireMesh(source);
  if (!lods) {
    throw new Error(
      `The ${source.sceneName} scene has no levels of detail. Export it without levels and textureSize.`,
    );
  }
  const name = checkValue('name', text({ default: '' }), options.name ?? source.sceneName);
  const chosen = chooseLods(lods, options);
  const levels = lods.describe(chosen.levels, chosen.textureSize);
  checkTextures(
    source,
    levels.flatMap(({ maps }) => Object.values(maps)),
  );

  const document = new Document();
  document.createBuffer();
  const nodes: Node[] = [];
  await source.withShaderRunner(async (runner) => {
    for (const [index, level] of levels.entries()) {
      nodes.push(await readLevel(document, runner, level, `${name}_LOD${index}`));
      watch(0);
    }
    const materials = await createMappedMaterials(document, runner, levels, name, watch);
    for (const [index, node] of nodes.entries())
      node.getMesh()?.listPrimitives()[0].setMaterial(materials[index]);
  });

  // Only the finest is in the scene, so a viewer that knows nothing of levels shows just that.
  document.getRoot().setDefaultScene(document.createScene(name).addChild(nodes[0]));
  if (levels.length > 1) {
    document.createExtension(Lod);
    nodes[0].setExtras({ MSFT_screencoverage: screenCoverage(levels) });
  }
  const bytes = await new WebIO().registerExtensions([Lod]).writeBinary(document);
  return new Blob([bytes], { type: 'model/gltf-binary' });
}

async function readLevel(
  document: Document,
  runner: ShaderRunner,
  level: MeshLevel,
  name: string,
): Promise<Node> {
  const [buffer] = document.getRoot().listBuffers();
  const primitive = document.createPrimitive();
  for (const [attribute, reader, type] of ATTRIBUTES) {
    const values = (await runner.read(level[reader], level)) as Float32Array<ArrayBuffer>;
    primitive.setAttribute(attribute, document.createAccessor('', buffer).setType(type).setArray(values));
  }
  const indices = (await runner.read(level.indices, level)) as Uint32Array<ArrayBuffer>;
  const packed = level.positions.records > MOST_SHORT_VERTICES ? indices : Uint16Array.from(indices);
  primitive.setIndices(document.createAccessor('', buffer).setArray(packed));
  return document.createNode(name).setMesh(document.createMesh(name).addPrimitive(primitive));
}

/** For each level, the share of the screen's height below which the next is fine enough. The last never gives way. */
function screenCoverage(levels: readonly MeshLevel[]): number[] {
  return levels.map((_, index) => {
    const next = levels[index + 1]?.indices.records ?? 0;
    return Math.min(Math.sqrt(next / TRIANGLES_FOR_A_SCREEN), 0.5 ** (index + 1));
  });
}
