import { WebIO } from '@gltf-transform/core';
import { validateBytes } from 'gltf-validator';
import { expect, test } from 'vitest';
import { exportAs } from '../../src/io/export/index.ts';
import { describeContent } from '../../src/render/state.ts';
import { planet, toroid } from '../../src/scenes/index.ts';
import { sceneWith } from '../support/pictures.js';

const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

const readerOf = (records, Type = Float32Array) => ({
  records: records.length,
  components: records[0].length,
  values: Type.from(records.flat()),
});

/** The second triangle has no area. */
const SLIVER = {
  positions: readerOf([
    [0, 0, 0],
    [2, 0, 0],
    [0, 2, 0],
    [1, 0, 0],
  ]),
  normals: readerOf(Array(4).fill([1, 0, 0])),
  indices: readerOf(
    [
      [2, 0, 1],
      [0, 3, 1],
    ],
    Uint32Array,
  ),
  copies: [{ toWorld: IDENTITY }],
};
const uvs = readerOf([
  [0, 0],
  [1, 0],
  [0, 1],
  [0.5, 0],
]);
const colours = readerOf(Array(4).fill([1, 1, 1, 1]));
const textured = (width, height, count = 1) =>
  Array.from({ length: count }, () => ({ toWorld: IDENTITY, texture: { width, height } }));

function exportMesh(format, mesh, options = {}) {
  const source = { picture: { mesh }, longestSide: 4096, read: async ({ values }) => values };
  return exportAs(format, source, options);
}

test('facets keep their uvs, and one with no area keeps its normals', async () => {
  const bytes = new Uint8Array(
    await (await exportMesh('glb', { ...SLIVER, uvs, isFaceted: true })).arrayBuffer(),
  );
  expect((await validateBytes(bytes)).issues.numErrors).toBe(0);
  const [primitive] = (await new WebIO().readBinary(bytes)).getRoot().listMeshes()[0].listPrimitives();
  const values = (name) => Array.from(primitive.getAttribute(name).getArray(), (value) => value + 0);
  expect(values('TEXCOORD_0')).toEqual([0, 1, 0, 0, 1, 0, 0, 0, 0.5, 0, 1, 0]);
  expect(values('NORMAL')).toEqual([0, 0, 1, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0, 1, 0, 0]);
});

test('in an STL a triangle with no area has a normal of zero, and a mesh with no size cannot be scaled', async () => {
  const bytes = await (await exportMesh('stl', SLIVER)).arrayBuffer();
  expect(new Float32Array(bytes.slice(134, 146))).toEqual(new Float32Array(3));
  const point = { ...SLIVER, positions: readerOf(Array(4).fill([1, 1, 1])) };
  await expect(exportMesh('stl', point, { millimetres: 10 })).rejects.toThrow('has no size');
});

test.each([
  [{ copies: textured(4, 4) }, 'needs a reader for its uvs'],
  [{ uvs, copies: textured(4, 8192) }, "A texture's height must be a whole number from 1 to 4,096"],
  [{ uvs, copies: textured(4096, 4096, 9) }, 'at most 134,217,728 texels, and this has 150,994,944'],
  [{ uvs: SLIVER.positions }, 'uvs must have 4 records of 2 components'],
  [{ triangleColours: colours }, 'triangleColours must have 2 records of 4 components'],
  [{ uvs, colours, refine: (all) => ({ ...all, positions: new Float32Array(15) }) }, 'refine must give uvs'],
  [{ roughness: 2 }, 'roughness must be a number from 0 to 1'],
])('a GLB of a faulty mesh is refused: %#', async (changes, message) => {
  await expect(exportMesh('glb', { ...SLIVER, ...changes })).rejects.toThrow(message);
});

test.each([{ shading: 'faceted' }, { colour: 'triangle' }])(
  'a level 10 planet with %o is too big for a GLB',
  async (params) => {
    const { mesh } = describeContent(planet, { level: 10, ...params }).picture;
    await expect(exportMesh('glb', mesh)).rejects.toThrow(
      'at most 2,097,152 triangles, and this has 8,388,608',
    );
  },
);

test("a texture's shader is checked with the picture", () => {
  const { picture } = describeContent(toroid, { texture: 'wood' });
  const copies = picture.mesh.copies.map((copy) => ({ ...copy, texture: { ...copy.texture, uniforms: {} } }));
  const scene = sceneWith({ ...picture, mesh: { ...picture.mesh, copies } });
  expect(() => describeContent(scene, {})).toThrow('needs the uniform "placement"');
});
