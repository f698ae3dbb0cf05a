import { type Accessor, Document, type mat4, WebIO } from '@gltf-transform/core';
import type { Geometry, Mesh } from '../../model/readers.ts';
import { exportableMesh } from './mesh.ts';
import type { ExportSource } from './source.ts';

export async function writeGlb(source: ExportSource): Promise<Blob> {
  const mesh = exportableMesh(source);
  const { positions, normals, colours, indices } = await readGeometry(source, mesh);

  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (array: Geometry[keyof Geometry], type: 'VEC3' | 'SCALAR'): Accessor =>
    document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const material = document.createMaterial().setMetallicFactor(0).setRoughnessFactor(0.7);
  const scene = document.createScene(source.sceneName);
  document.getRoot().setDefaultScene(scene);

  for (const { toWorld, colour = [1, 1, 1] } of mesh.copies) {
    const rgb = positions.map((_, i) =>
      Math.min(colours ? colours[i + Math.floor(i / 3)] : colour[i % 3], 1),
    );
    const primitive = document
      .createPrimitive()
      .setMaterial(material)
      .setIndices(accessor(indices, 'SCALAR'))
      .setAttribute('POSITION', accessor(positions, 'VEC3'))
      .setAttribute('NORMAL', accessor(normals, 'VEC3'))
      .setAttribute('COLOR_0', accessor(rgb, 'VEC3'));
    scene.addChild(
      document
        .createNode()
        .setMesh(document.createMesh().addPrimitive(primitive))
        .setMatrix(toWorld as mat4),
    );
  }
  return new Blob([(await new WebIO().writeBinary(document)) as Uint8Array<ArrayBuffer>], {
    type: 'model/gltf-binary',
  });
}

async function readGeometry(
  source: ExportSource,
  mesh: Mesh,
): Promise<Omit<Geometry, 'colours'> & Partial<Geometry>> {
  const shape = {
    indices: (await source.read(mesh.indices)) as Geometry['indices'],
    positions: (await source.read(mesh.positions)) as Geometry['positions'],
    normals: (await source.read(mesh.normals)) as Geometry['normals'],
  };
  if (!mesh.colours) return shape;
  const geometry = { ...shape, colours: (await source.read(mesh.colours)) as Geometry['colours'] };
  return mesh.refine?.(geometry) ?? geometry;
}
