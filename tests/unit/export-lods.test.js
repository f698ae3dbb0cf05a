import { WebIO } from '@gltf-transform/core';
import { expect, test } from 'vitest';
import { exportAs } from '../../src/io/export/index.ts';
import { describeContent } from '../../src/render/state.ts';
import { planet, toroid } from '../../src/scenes/index.ts';

/** It reads zeros, and bakes black. */
const runner = {
  read: async ({ records, components, isInteger }) =>
    new (isInteger ? Uint32Array : Float32Array)(records * components),
  async bake({ width, height }, watch) {
    watch(0.5);
    return new Uint8ClampedArray(4 * width * height);
  },
};

function exportScene(options, { scene = planet, format = 'glb', withShaderRunner } = {}) {
  const { picture } = describeContent(scene, {});
  return exportAs(format, { picture, sceneName: scene.name, longestSide: 2048, withShaderRunner }, options);
}

async function exportJson(options) {
  const blob = await exportScene(options, { withShaderRunner: (work) => work(runner) });
  return (await new WebIO().binaryToJSON(new Uint8Array(await blob.arrayBuffer()))).json;
}

const trianglesOf = ({ meshes, accessors }) =>
  meshes.map(({ primitives: [{ indices }] }) => accessors[indices].count / 3);

test('the scene holds only the finest level, which names the others', async () => {
  const shares = [];
  const json = await exportJson({ textureSize: 128, name: 'flint', onProgress: (done) => shares.push(done) });
  expect(json).toMatchObject({
    extensionsUsed: ['MSFT_lod'],
    scenes: [{ nodes: [0] }],
    nodes: [
      {
        name: 'flint_LOD0',
        extensions: { MSFT_lod: { ids: [1, 2] } },
        extras: { MSFT_screencoverage: [0.25, 0.125, 0] },
      },
      { name: 'flint_LOD1' },
      { name: 'flint_LOD2' },
    ],
    samplers: [{ wrapS: 33071, wrapT: 33071 }],
  });
  expect([json.extensionsRequired, trianglesOf(json), json.images.length]).toEqual([
    undefined,
    [2048, 512, 128],
    5,
  ]);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(new Set(shares).size).toBe(7);
});

test('levels go finest first, once each, and the finest are still used on a screen', async () => {
  const json = await exportJson({ levels: [1, 7, 6, 7], textureSize: 64 });
  expect(trianglesOf(json)).toEqual([131_072, 32_768, 32]);
  expect(json.nodes[0].extras.MSFT_screencoverage).toEqual([0.5, 0.0625, 0]);
  const indexTypes = json.meshes.map(
    ({ primitives: [{ indices }] }) => json.accessors[indices].componentType,
  );
  expect(indexTypes).toEqual([5125, 5123, 5123]);
});

test('a single level needs no extension', async () => {
  const { extensionsUsed, nodes } = await exportJson({ levels: [0], textureSize: 64 });
  expect([extensionsUsed, nodes]).toEqual([undefined, [{ name: 'planet_LOD0', mesh: 0 }]]);
});

test.each(
  [
    [{ levels: 4 }, 'levels must be a list'],
    [{ levels: [] }, 'levels must be a list of one level or more'],
    [{ levels: [4, 9] }, 'Each of the levels must be a whole number from 0 to 8, not 9'],
    [{ levels: ['4'] }, 'not "4"'],
    [{ textureSize: 1000 }, 'a power of two from 64 to 4,096, not 1000'],
    [{ textureSize: 4096 }, "A texture's width must be a whole number from 1 to 2,048"],
    [{ levels: [2], name: 7 }, 'name must be text'],
    [{ levels: [2] }, 'The toroid scene has no levels of detail', { scene: toroid }],
    [{ textureSize: 64 }, 'Only a GLB can have levels', { format: 'stl' }],
  ].map(([options, message, setting = {}]) => [options, message, setting]),
)('%j is refused before any work', async (options, message, setting) => {
  await expect(exportScene(options, setting)).rejects.toThrow(message);
});

test.each([
  [64, 9],
  [1024, 9],
  [2048, 10],
  [4096, 11],
])('maps of %i texels are baked from level %i', (size, level) => {
  const [{ maps }] = describeContent(planet, {}).picture.mesh.lods.describe([4], size);
  const tables = Object.values(maps).flatMap((map) => Object.values(map.tables));
  expect(Math.max(...tables.map(({ width }) => width))).toBe(2 ** (level + 1) + 1);
});
