import { Document, type mat4, WebIO } from '@gltf-transform/core';
import { exportableMesh } from './mesh.ts';
import type { ExportSource } from './source.ts';

type Floats = Float32Array<ArrayBuffer>;

interface Attributes {
  readonly POSITION: Floats;
  readonly NORMAL: Floats;
  readonly COLOR_0: Floats;
}

export async function writeGlb(source: ExportSource): Promise<Blob> {
  const mesh = exportableMesh(source);
  const indices = (await source.read(mesh.indices)) as Uint32Array<ArrayBuffer>;
  const [POSITION, NORMAL] = [await source.read(mesh.positions), await source.read(mesh.normals)] as Floats[];
  const painted = mesh.colours && (await source.read(mesh.colours));

  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (
    array: Floats | Uint32Array<ArrayBuffer>,
    type: 'VEC3' | 'SCALAR',
  ): ReturnType<Document['createAccessor']> =>
    document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const material = document.createMaterial().setMetallicFactor(0).setRoughnessFactor(0.7);
  const scene = document.createScene(source.sceneName);
  document.getRoot().setDefaultScene(scene);

  for (const { toWorld, colour = [1, 1, 1] } of mesh.copies) {
    const COLOR_0 = POSITION.map((_, i) =>
      Math.min(painted ? painted[i + Math.floor(i / 3)] : colour[i % 3], 1),
    );
    let attributes: Attributes = { POSITION, NORMAL, COLOR_0 };
    if (painted && mesh.seaColour)
      attributes = withSea(attributes, indices, (vertex) => painted[4 * vertex + 3] === 0, mesh.seaColour);
    const primitive = document
      .createPrimitive()
      .setMaterial(material)
      .setIndices(accessor(indices, 'SCALAR'));
    for (const [name, array] of Object.entries(attributes))
      primitive.setAttribute(name, accessor(array, 'VEC3'));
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

/** A vertex on the coast has two colours, so it gets a twin, and the sea's triangles are pointed at that. */
function withSea(
  land: Attributes,
  indices: Uint32Array,
  isWet: (vertex: number) => boolean,
  seaColour: readonly number[],
): Attributes {
  const count = land.POSITION.length / 3;
  const isSeaTriangle = (corner: number): boolean => indices.subarray(corner, corner + 3).every(isWet);
  const onLand = new Uint8Array(count);
  const seaCorners: number[] = [];
  for (let corner = 0; corner < indices.length; corner += 3) {
    if (isSeaTriangle(corner)) seaCorners.push(corner, corner + 1, corner + 2);
    else for (const vertex of indices.subarray(corner, corner + 3)) onLand[vertex] = 1;
  }

  const twins = new Map<number, number>();
  for (const corner of seaCorners) {
    const vertex = indices[corner];
    if (onLand[vertex] && !twins.has(vertex)) twins.set(vertex, count + twins.size);
    indices[corner] = twins.get(vertex) ?? vertex;
  }
  const [POSITION, NORMAL, COLOR_0] = [land.POSITION, land.NORMAL, land.COLOR_0].map((values) => {
    const longer = new Float32Array(values.length + 3 * twins.size);
    longer.set(values);
    return longer;
  });
  for (let vertex = 0; vertex < count; vertex++) {
    const atSea = onLand[vertex] ? twins.get(vertex) : vertex;
    if (atSea === undefined) continue;
    const point = land.POSITION.subarray(3 * vertex, 3 * vertex + 3);
    POSITION.set(point, 3 * atSea);
    NORMAL.set(
      point.map((value) => value / Math.hypot(...point)),
      3 * atSea,
    );
    COLOR_0.set(seaColour, 3 * atSea);
  }
  return { POSITION, NORMAL, COLOR_0 };
}
