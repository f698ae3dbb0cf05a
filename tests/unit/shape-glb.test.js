import fc from 'fast-check';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { Box3, Color, Matrix4, SRGBColorSpace, Triangle, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readGlb } from '../../src/io/shapes/solid/index.ts';
import { Model, readCells, SQUARE, shareOf } from '../support/solids.js';

const open = async (model, edit) => readGlb(await model.toBlob(edit), 'test.glb');
const toBytes = (linear) => {
  const { r, g, b } = new Color(...linear).getRGB({}, SRGBColorSpace);
  return [r, g, b].map((channel) => Math.round(255 * channel));
};
const TURN = [0.2, 0.4, 0.4, 0.8];

function modelWith(...primitives) {
  const model = new Model();
  for (const [index, primitive] of primitives.entries())
    model.add(model.primitive(primitive)).setTranslation([3 * index, 0, 0]);
  return model;
}

/** The triangles that three.js would draw, centred and scaled as a shape is. */
async function trianglesByThree(blob) {
  const { scene } = await new GLTFLoader().parseAsync(await blob.arrayBuffer(), '');
  scene.updateMatrixWorld(true);
  const corners = [];
  scene.traverse((mesh) => {
    if (!mesh.isMesh) return;
    const { index, attributes } = mesh.geometry;
    const vertices = index?.array ?? Array(attributes.position.count).keys();
    const copies = Array.from({ length: mesh.isInstancedMesh ? mesh.count : 1 }, (_, copy) => {
      const matrix = new Matrix4();
      mesh.getMatrixAt?.(copy, matrix);
      return matrix.premultiply(mesh.matrixWorld);
    });
    const places = Array.from(vertices, (vertex) => mesh.getVertexPosition(vertex, new Vector3()));
    for (const matrix of copies) corners.push(...places.map((place) => place.clone().applyMatrix4(matrix)));
  });
  const box = new Box3().setFromPoints(corners);
  const [centre, radius] = [box.getCenter(new Vector3()), Math.max(...box.getSize(new Vector3())) / 2];
  for (const corner of corners) corner.sub(centre).divideScalar(radius);
  return Array.from(
    { length: corners.length / 3 },
    (_, at) => new Triangle(...corners.slice(3 * at, 3 * at + 3)),
  );
}

/** Every cell lies on a triangle, and each triangle has its share by area. */
async function expectAsThree(blob, reference = blob) {
  const triangles = await trianglesByThree(reference);
  const cells = await readCells(await readGlb(blob, 'test.glb'));
  const counts = triangles.map(() => 0);
  let furthest = 0;
  for (const { centre } of cells) {
    const point = new Vector3(...centre);
    const distances = triangles.map((triangle) =>
      triangle.closestPointToPoint(point, new Vector3()).distanceTo(point),
    );
    counts[distances.indexOf(Math.min(...distances))]++;
    furthest = Math.max(furthest, Math.min(...distances));
  }
  expect(furthest).toBeLessThan(1e-4);
  const area = triangles.reduce((sum, triangle) => sum + triangle.getArea(), 0);
  const errors = triangles.map((triangle, at) =>
    Math.abs(counts[at] / cells.length - triangle.getArea() / area),
  );
  expect(Math.max(...errors)).toBeLessThan(0.006);
}

describe('a GLB has the surface that three.js draws', () => {
  test('with nested, mirrored and shared nodes, in its default scene alone', async () => {
    const model = new Model();
    const parent = model.add().setScale([-2, 1, 0.5]).setRotation(TURN).setTranslation([1e6, 0, 0]);
    const child = model.add(undefined, parent).setRotation(TURN).setTranslation([1, 2, 3]);
    child.addChild(
      model.document.createNode().setMesh(parent.getMesh()).setScale([1, 3, 1]).setTranslation([0, 0, 2]),
    );
    model.add(undefined, model.document.createScene());
    await expectAsThree(
      await model.toBlob((json) => {
        json.scenes.reverse();
        json.scene = 1;
        json.nodes[1] = { ...json.nodes[1], rotation: undefined, translation: undefined };
        json.nodes[1].matrix = new Matrix4().makeRotationY(1).setPosition(1, 2, 3).toArray();
      }),
    );
  });

  test('with strips, fans, and no indices', async () => {
    const positions = [0, 0, 0, 1, 0, 0, 1, 1, 1, 0, 2, 0, -1, 1, 1, -1, 0, 0];
    const model = modelWith(
      { positions, mode: 5 },
      { positions, mode: 6, indices: [5, 4, 3, 2, 1] },
      { positions },
    );
    await expectAsThree(await model.toBlob());
  });

  test('with instances', async () => {
    const model = new Model();
    const node = model.add().setRotation(TURN).setScale([1, 2, 1]);
    const lists = {
      TRANSLATION: model.accessor('VEC3', [0, 0, 0, 5, 0, 1]),
      ROTATION: model.accessor('VEC4', [0, 0, 0, 1, ...TURN]),
      SCALE: model.accessor('VEC3', [1, 1, 1, 2, 0.7, 1]),
    };
    for (const [name, accessor] of Object.entries(lists)) accessor.setName(name);
    node.setName('copied');
    await expectAsThree(
      await model.toBlob((json) => {
        const find = (name) => [name, json.accessors.findIndex((accessor) => accessor.name === name)];
        const attributes = Object.fromEntries(Object.keys(lists).map(find));
        json.nodes[0].extensions = { EXT_mesh_gpu_instancing: { attributes } };
      }),
    );
  });

  test('with a skin, and sparse morph targets at their default weights', async () => {
    const model = new Model();
    const { document } = model;
    const primitive = model.primitive({
      ...SQUARE,
      JOINTS_0: model.accessor(
        'VEC4',
        new Uint8Array(16).map((_, at) => (at % 4 === 1 ? 1 : 0)),
      ),
      WEIGHTS_0: model.accessor('VEC4', [1, 0, 0, 0, 0.5, 0.5, 0, 0, 0, 1, 0, 0, 0.25, 0.75, 0, 0]),
    });
    const offsets = model.accessor('VEC3', [0, 0, 0, 0, 0, 0, 1, 2, 3, 0, 0, 0]).setSparse(true);
    primitive.addTarget(document.createPrimitiveTarget().setAttribute('POSITION', offsets));
    const hip = document.createNode().setTranslation([0, 1, 0]);
    const knee = document.createNode().setRotation(TURN).setTranslation([2, 0, 0]);
    model.scene.addChild(hip.addChild(knee));
    const inverses = [new Matrix4().makeTranslation(0, -3, 0), new Matrix4().makeRotationX(0.5)];
    const skin = document.createSkin().addJoint(hip).addJoint(knee);
    skin.setInverseBindMatrices(
      model.accessor(
        'MAT4',
        inverses.flatMap((matrix) => matrix.toArray()),
      ),
    );
    model.add(primitive).setSkin(skin).setScale([9, 1, 1]).getMesh().setWeights([0.5]);
    model.add().setTranslation([6, 0, 0]);
    await expectAsThree(await model.toBlob());
  });

  test('when it is quantised and compressed with meshopt', async () => {
    const positions = new Int16Array([-32767, 0, 0, 32767, 0, 900, 0, 9000, 0]);
    const model = new Model();
    const primitive = model.primitive({ positions });
    primitive.getAttribute('POSITION').setNormalized(true);
    model.add(primitive);
    model.add().setTranslation([0, -1.5, 0]).setScale([0.5, 1, 1]);
    await MeshoptEncoder.ready;
    const compressed = await model.toBlob((json, binary) => {
      const view = json.bufferViews[json.accessors[0].bufferView];
      const { byteOffset, byteLength, byteStride } = view;
      const packed = MeshoptEncoder.encodeGltfBuffer(
        binary.subarray(byteOffset, byteOffset + byteLength),
        3,
        byteStride,
        'ATTRIBUTES',
      );
      const range = { buffer: 0, byteOffset: binary.length, byteLength: packed.length };
      view.extensions = { EXT_meshopt_compression: { ...range, byteStride, count: 3, mode: 'ATTRIBUTES' } };
      view.buffer = json.buffers.push({ byteLength }) - 1;
      json.extensionsRequired = ['EXT_meshopt_compression', 'KHR_mesh_quantization'];
      return Buffer.concat([binary.fill(0, byteOffset, byteOffset + byteLength), packed]);
    });
    await expectAsThree(compressed, await model.toBlob());
  });
});

describe("a GLB's colours", () => {
  test('are its factor times its vertex colours, plus what it emits, in sRGB', async () => {
    const model = new Model();
    const COLOR_0 = model.accessor('VEC3', [0, 1, 1, 1, 1, 1, 1, 1, 0, 0, 1, 0]);
    const primitive = model.primitive({ ...SQUARE, COLOR_0, colour: [0.8, 0.1, 0.5, 0] });
    primitive.getMaterial().setEmissiveFactor([0.1, 0.2, 0.05]);
    model.add(primitive);
    const errors = (await readCells(await open(model))).flatMap(({ centre: [x, y], colour }) => {
      const expected = toBytes([0.4 * (x + 1) + 0.1, 0.3, 0.25 * (1 - y) + 0.05]);
      return colour.map((byte, channel) => Math.abs(byte - expected[channel]));
    });
    expect(Math.max(...errors)).toBeLessThanOrEqual(1);
  });

  test('are the palette where it has no material, and white beside other colours', async () => {
    const white = { ...SQUARE, colour: [1, 1, 1, 1] };
    expect((await open(modelWith(SQUARE, white))).hasColours).toBe(false);
    const cells = await readCells(await open(modelWith(SQUARE, white, { ...SQUARE, colour: [1, 0, 0, 1] })));
    const byPlace = new Set(cells.map(({ centre, colour }) => `${Math.round(centre[0])}: ${colour}`));
    expect([...byPlace].sort()).toEqual(['-1: undefined', '0: 255,255,255', '1: 255,0,0']);
  });

  test('fall back to the factor for a texture in another file, which is not fetched', async () => {
    const fetch = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('No fetching.'));
    onTestFinished(() => fetch.mockRestore());
    const shape = await open(modelWith({ ...SQUARE, colour: [0, 0.5, 0, 1] }), (json) => {
      Object.assign(json, { images: [{ uri: 'wood.png' }], textures: [{ source: 0 }] });
      Object.assign(json.materials[0], { emissiveFactor: [1, 1, 1], emissiveTexture: { index: 0 } });
      json.materials[0].pbrMetallicRoughness.baseColorTexture = { index: 0 };
    });
    expect((await readCells(shape))[0].colour).toEqual(toBytes([0, 0.5, 0]));
    expect(fetch).not.toHaveBeenCalled();
  });

  test('leave out what is masked, transparent or scaled to nothing', async () => {
    const model = new Model();
    const COLOR_0 = model.accessor('VEC4', [1, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 0]);
    const masked = model.primitive({ ...SQUARE, COLOR_0, colour: [1, 1, 1, 1] });
    masked.getMaterial().setAlphaMode('MASK').setAlphaCutoff(0.75);
    const clear = model.primitive({ ...SQUARE, colour: [0, 1, 0, 0] });
    clear.getMaterial().setAlphaMode('BLEND');
    model.add(masked);
    model.add(clear).setTranslation([9, 0, 0]);
    model.add().setTranslation([0, 9, 0]).setScale([0, 0, 0]);
    const shape = await open(model);
    const cells = await readCells(shape, 2 ** 16);
    expect(shape.radii).toEqual([1, 1, 0]);
    expect(shareOf(cells, ({ centre }) => centre[0] < 0.499)).toBe(0);
    expect(shareOf(cells, ({ centre }) => centre[0] < 0.75)).toBeCloseTo(0.5, 2);
    // What is left is tiled with all the cells.
    const areaOf = ({ halfEdges: [a, b] }) => 4 * Math.abs(a[0] * b[1] - a[1] * b[0]);
    expect((cells.reduce((sum, cell) => sum + areaOf(cell), 0) / cells.length) * shape.length).toBeCloseTo(
      1,
      1,
    );
  });
});

test('a GLB of points is a cloud', async () => {
  const model = new Model();
  const COLOR_0 = model.accessor('VEC3', new Uint8Array([255, 0, 0, 0, 55, 0])).setNormalized(true);
  model.add(model.primitive({ positions: [0, 0, 0, 0, 1, 0], mode: 0, COLOR_0 })).setScale([1, -5, 1]);
  const shape = await open(model);
  const cells = new Set((await readCells(shape)).map(({ centre, colour }) => `${centre} ${colour}`));
  expect([shape.cellReach, ...[...cells].sort()]).toEqual([0, '0,-1,0 0,128,0', '0,1,0 255,0,0']);
});

describe('a GLB is refused', () => {
  const primitiveIn = (json) => json.meshes[0].primitives[0];
  const addZeros = (json, type, count) => json.accessors.push({ type, count, componentType: 5126 }) - 1;
  const copies = (count) => (json) => {
    const attributes = { TRANSLATION: addZeros(json, 'VEC3', count) };
    json.nodes[0].extensions = { EXT_mesh_gpu_instancing: { attributes } };
  };
  const set = (pick, values) => (json) => Object.assign(pick(json), values);
  const root = (json) => json;

  test.each([
    ['compressed with Draco', set(root, { extensionsRequired: ['KHR_draco_mesh_compression'] })],
    [
      'needs the extension ACME_curves',
      set(root, { extensionsRequired: ['KHR_texture_basisu', 'ACME_curves'] }),
    ],
    ['in another file, which is never fetched', set((json) => json.buffers[0], { uri: 'model.bin' })],
    ['its own ancestor', set((json) => json.nodes[0], { children: [0] })],
    ['two parents', (json) => json.nodes.push({ children: [0, 0] })],
    ['refers to a mesh that it does not have', set((json) => json.nodes[0], { mesh: 5 })],
    [
      'a vertex that it does not have',
      (json) => Object.assign(json.accessors[primitiveIn(json).attributes.POSITION], { count: 3 }),
    ],
    ['outside its buffer view', set((json) => json.accessors[0], { byteOffset: 400 })],
    ['no triangles or points', set(primitiveIn, { mode: 1 })],
    ['at most 5,000,000 triangles', copies(3e6)],
    ['at most 500,000 parts', copies(6e5)],
    [
      'at most 100,000,000 numbers',
      (json) => Object.assign(primitiveIn(json).attributes, { POSITION: addZeros(json, 'VEC3', 1e9) }),
    ],
  ])('with "%s"', async (message, edit) => {
    await expect(open(modelWith(SQUARE), edit)).rejects.toThrow(message);
  });

  test('wherever it is cut short', async () => {
    const whole = await modelWith(SQUARE).toBlob();
    for (let size = 4; size < whole.size; size += 7)
      await expect(readGlb(whole.slice(0, size), 'cut')).rejects.toThrow('cut short');
  });

  test('with a reason, or opens, whichever value of its JSON is wrong', async () => {
    const model = new Model();
    const points = { positions: SQUARE.positions, indices: [0, 1, 2], mode: 0, colour: [1, 0, 0, 1] };
    model.add(model.primitive(points), model.add(model.primitive(points)).setScale([1, 2, 3]));
    const slotsIn = (value) =>
      Object.keys(value).flatMap((key) => [
        [value, key],
        ...(typeof value[key] === 'object' ? slotsIn(value[key]) : []),
      ]);
    const anyValue = fc.constantFrom(undefined, null, -1, 0.5, 1e12, 'length', [], {}, [null]);
    await fc.assert(
      fc.asyncProperty(fc.nat(), anyValue, async (choice, value) => {
        const edit = (json) => {
          const slots = slotsIn(json);
          const [owner, key] = slots[choice % slots.length];
          owner[key] = value;
        };
        const outcome = await open(model, edit).then(
          ({ radii }) => `radius ${Math.max(...radii)}`,
          ({ message }) => message,
        );
        expect(outcome).toMatch(/^(radius 1|This GLB|A shape's source|None of its)/);
      }),
      { numRuns: 500 },
    );
  });
});
