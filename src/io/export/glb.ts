import { type Accessor, Document, type mat4, WebIO } from '@gltf-transform/core';
import { clamp } from '../../model/params.ts';
import type { Geometry } from '../../model/readers.ts';
import { readGeometry } from './geometry.ts';
import { checkMaterials, createMaterials, EXTENSIONS } from './material.ts';
import { requireMesh } from './mesh.ts';
import type { ExportSource } from './source.ts';

const CHANNEL = { min: 0, max: 1 };

export async function writeGlb(source: ExportSource, watch: (done: number) => void): Promise<Blob> {
  const mesh = requireMesh(source);
  checkMaterials(source, mesh);
  const { positions, normals, colours, uvs, indices } = await readGeometry(source, mesh);

  const document = new Document();
  const materials = await createMaterials(document, source, mesh, watch);
  const buffer = document.createBuffer();
  const accessor = (array: Geometry['positions' | 'indices'], type: 'VEC3' | 'VEC2' | 'SCALAR'): Accessor =>
    document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const scene = document.createScene(source.sceneName);
  document.getRoot().setDefaultScene(scene);

  for (const [index, { toWorld, colour = [1, 1, 1], texture }] of mesh.copies.entries()) {
    const primitive = document
      .createPrimitive()
      .setMaterial(materials[index])
      .setIndices(accessor(indices, 'SCALAR'))
      .setAttribute('POSITION', accessor(positions, 'VEC3'))
      .setAttribute('NORMAL', accessor(normals, 'VEC3'));
    if (uvs) primitive.setAttribute('TEXCOORD_0', accessor(uvs, 'VEC2'));
    // A viewer would multiply a texture by the vertices' colours.
    if (!texture) {
      const rgb = positions.map((_, i) =>
        clamp(colours ? colours[i + Math.floor(i / 3)] : colour[i % 3], CHANNEL),
      );
      primitive.setAttribute('COLOR_0', accessor(rgb, 'VEC3'));
    }
    scene.addChild(
      document
        .createNode()
        .setMesh(document.createMesh().addPrimitive(primitive))
        .setMatrix(toWorld as mat4),
    );
  }
  const bytes = await new WebIO().registerExtensions(EXTENSIONS).writeBinary(document);
  return new Blob([bytes], { type: 'model/gltf-binary' });
}
