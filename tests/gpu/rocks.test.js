// Baked GLBs, as three.js draws them.
import { validateBytes } from 'gltf-validator';
import * as THREE from 'three';
import * as MikkTSpace from 'three/addons/libs/mikktspace.module.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { computeMikkTSpaceTangents } from 'three/addons/utils/BufferGeometryUtils.js';
import { afterAll, describe, expect, test } from 'vitest';
import manual from '../../docs/rocks.md?raw';
import { planet } from '../../src/scenes/index.ts';
import { chunks, distance, dot, unit } from '../support/reference.js';
import { BACKENDS, borrow, differences, largest, mean, pixelsOf } from './harness.js';

const ROCK = { kind: 'asteroid', seed: 5, level: 1 };
const SIDE = 64;
const NORTH_POLE = [0, 1, 0];
const SOUTH_POLE = [0, -1, 0];
/** Each is in the plane z = 0, which a view puts between its two middle columns. */
const ON_SEAMS = [SOUTH_POLE, [1, -1, 0], [-1, -0.3, 0], [1, -0.03, 0]];
const ELSEWHERE = [NORTH_POLE, [1, 0, 1], [-1, 1, 1], [0, -1, -1]];

const three = new THREE.WebGLRenderer();
three.setSize(SIDE, SIDE, false);
afterAll(() => three.dispose());

const open = (backend, params) => borrow(backend, params, { scene: planet, width: 32, height: 32 });

/** The levels of a GLB that has neither errors nor warnings. */
async function exportLevels(engine, options) {
  const bytes = await (await engine.export('glb', options)).arrayBuffer();
  const { issues } = await validateBytes(new Uint8Array(bytes));
  expect(issues.messages.filter(({ severity }) => severity <= 1)).toEqual([]);
  const gltf = await new GLTFLoader().parseAsync(bytes, '');
  expect(gltf.scene.children.map(({ name }) => name)).toEqual(['planet_LOD0']);
  return gltf.parser.getDependencies('node');
}

/** Looks straight down at a square of ground, so many radii across. */
function look(geometry, material, from, across) {
  const half = across / 2;
  const camera = new THREE.OrthographicCamera(-half, half, half, -half, 1, 3);
  camera.position.set(...from).setLength(3);
  camera.up.set(-from[1], from[0], 0);
  camera.lookAt(0, 0, 0);
  three.render(new THREE.Mesh(geometry, material), camera);
  const gl = three.getContext();
  const bytes = new Uint8Array(4 * SIDE * SIDE);
  gl.readPixels(0, 0, SIDE, SIDE, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  return chunks(bytes, 4).map((pixel) => pixel.slice(0, 3));
}

const showingNormals = ({ normalMap = null } = {}) => new THREE.MeshNormalMaterial({ normalMap });
const showingColours = ({ map }) => new THREE.MeshBasicMaterial({ map });
const degreesBetween = (a, b) => (Math.acos(Math.min(dot(unit(a), unit(b)), 1)) * 180) / Math.PI;
const toNormal = (pixel) => pixel.map((byte) => byte - 127.5);
const meanAngle = (a, b) => mean(a.map((pixel, i) => degreesBetween(toNormal(pixel), toNormal(b[i]))));

/** How much a picture changes from the column before this one. */
function stepAt(pixels, column) {
  const rows = chunks(pixels, SIDE);
  return mean(rows.map((row) => distance(row[column - 1], row[column])));
}

let fineRock;
const finePatches = new Map();

/** The triangles of level 9 that are near a direction. Drawing them all would take seconds. */
async function finePatch(engine, from) {
  if (finePatches.has(from)) return finePatches.get(from);
  if (!fineRock) {
    await engine.set({ level: 9 });
    fineRock = await Promise.all(['positions', 'normals', 'indices'].map((name) => engine.read(name)));
  }
  const [positions, normals, indices] = fineRock;
  const [x, y, z] = unit(from);
  const near = [];
  for (let corner = 0; corner < indices.length; corner += 3) {
    const at = 3 * indices[corner];
    const [a, b, c] = [positions[at], positions[at + 1], positions[at + 2]];
    if (a * x + b * y + c * z > 0.98 * Math.sqrt(a * a + b * b + c * c))
      near.push(...indices.subarray(corner, corner + 3));
  }
  const cornersOf = (values) =>
    new THREE.Float32BufferAttribute(
      near.flatMap((vertex) => [...values.subarray(3 * vertex, 3 * vertex + 3)]),
      3,
    );
  const patch = new THREE.BufferGeometry()
    .setAttribute('position', cornersOf(positions))
    .setAttribute('normal', cornersOf(normals));
  finePatches.set(from, patch);
  return patch;
}

const baked = {};

async function bakeRock(backend) {
  const { engine, element } = await open(backend, ROCK);
  element.hidden = true;
  baked[backend] ??= await exportLevels(engine, { levels: [4, 3, 0], textureSize: 512 });
  return { engine, levels: baked[backend] };
}

test('2,048 triangles are shaded like level 9, and so are 512', async () => {
  const { engine, levels } = await bakeRock('webgpu');
  expect(levels.map(({ geometry }) => geometry.index.count / 3)).toEqual([2048, 512, 8]);
  for (const from of [...ON_SEAMS, ...ELSEWHERE]) {
    const fine = look(await finePatch(engine, from), showingNormals(), from, 0.2);
    const error = ({ geometry, material }) =>
      meanAngle(look(geometry, showingNormals(material), from, 0.2), fine);
    const unmapped = error({ geometry: levels[0].geometry });
    // These maps have a half and a quarter of level 9's cells along a side.
    expect(error(levels[0])).toBeLessThan(0.4 * unmapped);
    expect(error(levels[1])).toBeLessThan(0.65 * unmapped);
  }
});

test('no seam shows, near or far', async () => {
  const { engine, levels } = await bakeRock('webgpu');
  const stepsOf = (views) =>
    [-1, 0, 1].map((offset) => mean(views.map((pixels) => stepAt(pixels, SIDE / 2 + offset))));
  const patches = [];
  for (const from of ON_SEAMS) patches.push(await finePatch(engine, from));
  for (const { geometry, material } of levels.slice(0, 2)) {
    const stepsAcross = (shown, across) =>
      stepsOf(ON_SEAMS.map((from) => look(geometry, shown, from, across)));
    // From ten pixels for each texel to three texels for each pixel.
    for (const across of [0.04, 0.3, 1.2]) {
      const [before, atSeam, after] = stepsAcross(showingColours(material), across);
      // A seam lies half way between two texels, which is where a difference of one byte is rounded the other way.
      expect(atSeam).toBeLessThan(1.3 * Math.max(before, after) + 0.3);
    }
    // The ground itself has a crease there.
    for (const across of [0.04, 0.2]) {
      const [, crease] = stepsOf(ON_SEAMS.map((from, i) => look(patches[i], showingNormals(), from, across)));
      expect(stepsAcross(showingNormals(material), across)[1]).toBeLessThan(crease);
    }
  }
});

test('the tangents are those of MikkTSpace', async () => {
  const { levels } = await bakeRock('webgpu');
  await MikkTSpace.ready;
  for (const { geometry } of levels.slice(0, 2)) {
    const [own, again] = [geometry.toNonIndexed(), geometry.toNonIndexed()];
    computeMikkTSpaceTangents(again, MikkTSpace);
    const [ours, theirs] = [own, again].map(({ attributes }) => chunks(attributes.tangent.array, 4));
    // Where a seam begins, two triangles have opposite axes, and rounding decides whether MikkTSpace joins them.
    const beginsSeam = (uv) => uv.includes(0.5) && uv.some((value) => Math.abs(value - 0.5) > 0.48);
    const errors = chunks(own.attributes.uv.array, 2).map((uv, i) =>
      beginsSeam(uv) ? 0 : distance(ours[i], theirs[i]),
    );
    expect(largest(errors)).toBeLessThan(1e-3);
  }
});

test('WebGL2 bakes the same rock', async () => {
  const [first, second] = [await bakeRock('webgpu'), await bakeRock('webgl2')];
  const showingSurface = ({ aoMap }) => showingColours({ map: aoMap });
  for (const showing of [showingNormals, showingColours, showingSurface]) {
    const [a, b] = [first, second].map(({ levels: [{ geometry, material }] }) =>
      look(geometry, showing(material), [1, -1, 0.3], 1).flat(),
    );
    expect(largest(differences(a, b))).toBeLessThan(3);
  }
});

test("an earth's map has the colours of its vertices, in sRGB, and only its sea shines", async () => {
  const { engine, element } = await open('webgpu', { level: 4, seed: 2 });
  element.hidden = true;
  const [{ geometry, material }] = await exportLevels(engine, { levels: [4], textureSize: 256 });
  const plain = await new GLTFLoader().parseAsync(await (await engine.export('glb')).arrayBuffer(), '');
  const view = (shape, shown) => [...ON_SEAMS, ...ELSEWHERE].flatMap((from) => look(shape, shown, from, 1));
  const expected = view(
    plain.scene.children[0].geometry,
    new THREE.MeshBasicMaterial({ vertexColors: true }),
  );
  const colours = view(geometry, showingColours(material));
  const isBlue = ([red, , blue]) => blue > 3 * red;
  const errors = expected.flatMap((colour, i) => (isBlue(colour) ? [] : [distance(colour, colours[i])]));
  const medianOnLand = errors.sort((a, b) => a - b)[errors.length >> 1];
  expect(medianOnLand).toBeLessThan(25);
  const roughness = view(geometry, showingColours({ map: material.roughnessMap })).map(([, green]) => green);
  const [atSea, ashore] = [true, false].map((isSea) =>
    mean(roughness.filter((_, i) => isBlue(colours[i]) === isSea)),
  );
  expect(atSea).toBeLessThan(180);
  expect(ashore).toBeGreaterThan(245);
});

test("an asteroid's map follows the look's palette", async () => {
  const { engine, element } = await open('webgpu', ROCK);
  element.hidden = true;
  await engine.setLook({ palette: ['#00ff00', '#008000'] });
  const [{ geometry, material }] = await exportLevels(engine, { levels: [2], textureSize: 64 });
  const pixels = look(geometry, showingColours(material), NORTH_POLE, 1);
  expect(pixels.filter(([red, green, blue]) => red + blue > 0 || green < 40)).toEqual([]);
});

test("the manual's lines for three.js show each level in turn", async () => {
  const { engine, element } = await open('webgpu', ROCK);
  element.hidden = true;
  const url = URL.createObjectURL(await engine.export('glb', { textureSize: 64 }));
  const code = /```js\n(.*?)```/s.exec(manual)[1].replace(/rocks\/.*\.glb/, url);
  const [scene, camera] = [new THREE.Scene(), new THREE.PerspectiveCamera(90)];
  const AsyncFunction = (async () => {}).constructor;
  await new AsyncFunction('THREE', 'GLTFLoader', 'scene', 'camera', code)(THREE, GLTFLoader, scene, camera);
  const drawn = [3.9, 4.1, 8.1].map((away) => {
    camera.position.z = away;
    three.render(scene, camera);
    return three.info.render.triangles;
  });
  expect(drawn).toEqual([2048, 512, 128]);
});

describe.each(BACKENDS)('%s', (backend) => {
  test('a bake that is cancelled stops, and leaves the view as it was', async () => {
    const { engine, canvas } = await open(backend, { ...ROCK, level: 'auto', lighting: false });
    await engine.renderAt(0);
    const [before, { gpuBytes }] = [await pixelsOf(canvas()), engine.stats];
    const cancel = new AbortController();
    const shares = [];
    const onProgress = (done) => {
      shares.push(done);
      if (done > 0) cancel.abort(new Error('Enough.'));
    };
    await expect(
      engine.export('glb', { textureSize: 64, signal: cancel.signal, onProgress }),
    ).rejects.toThrow('Enough.');
    await engine.renderAt(0);
    expect(shares.filter((done) => done > 0)).toHaveLength(1);
    expect(engine.stats.gpuBytes).toBe(gpuBytes);
    expect(largest(differences(before, await pixelsOf(canvas())))).toBe(0);
  });
});
