import { WebIO } from '@gltf-transform/core';
import { validateBytes } from 'gltf-validator';
import { describe, expect, test } from 'vitest';
import { coaster, planet, toroid } from '../../src/scenes/index.ts';
import { closeToAll } from '../support/matchers.js';
import { chunks, cross, distance, dot, plus, project, scaled, unit } from '../support/reference.js';
import { BACKENDS, borrow, differences, largest, mean, pixelsOf, sum } from './harness.js';
import { crossOf, expectClosed, meshOf } from './mesh.js';

const SIDE = 200;
const open = (backend, scene, params, side = 16) =>
  borrow(backend, params, { scene, width: side, height: side });

/** The copies in a GLB that has neither errors nor warnings. */
async function exportGlb(engine) {
  const bytes = new Uint8Array(await (await engine.export('glb')).arrayBuffer());
  const { issues } = await validateBytes(bytes);
  expect(issues.messages.filter(({ severity }) => severity <= 1)).toEqual([]);
  const io = new WebIO();
  const file = await io.binaryToJSON(bytes);
  const isUnlit = file.json.materials.every(({ extensions }) => extensions?.KHR_materials_unlit);
  const document = await io.readJSON({ ...file, json: { ...file.json, extensionsUsed: [] } });
  return document
    .getRoot()
    .listNodes()
    .map((node) => {
      const [primitive] = node.getMesh().listPrimitives();
      const [positions, normals, colours, uvs] = ['POSITION', 'NORMAL', 'COLOR_0', 'TEXCOORD_0']
        .map((name) => primitive.getAttribute(name))
        .map((values) => values && chunks(values.getArray(), values.getElementSize()));
      const triangles = chunks(primitive.getIndices().getArray(), 3);
      const png = primitive.getMaterial().getBaseColorTexture()?.getImage();
      return { positions, normals, colours, uvs, triangles, png, isUnlit, toWorld: node.getMatrix() };
    });
}

/** Each facet is its normal and its three corners. */
async function exportStl(engine, options) {
  const bytes = new DataView(await (await engine.export('stl', options)).arrayBuffer());
  const count = bytes.getUint32(80, true);
  expect(bytes.byteLength).toBe(84 + 50 * count);
  return Array.from({ length: count }, (_, facet) =>
    chunks(
      Array.from({ length: 12 }, (_, i) => bytes.getFloat32(84 + 50 * facet + 4 * i, true)),
      3,
    ),
  );
}

const middleOf = (values, corners) =>
  scaled(
    corners.map((vertex) => values[vertex]).reduce((a, b) => plus(a, b)),
    1 / 3,
  );
const areaOf = (mesh, corners) => Math.hypot(...crossOf(mesh, corners)) / 2;
const totalArea = (mesh, triangles = mesh.triangles) =>
  sum(triangles.map((corners) => areaOf(mesh, corners)));
const offFacet = (mesh, corners) =>
  largest(corners.map((vertex) => distance(mesh.normals[vertex], unit(crossOf(mesh, corners)))));
const toSrgb = (light) => 255 * (light < 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055);
const fromSrgb = (byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4;

function colourAt({ data, width }, x, y) {
  const start = 4 * (Math.floor(y) * width + Math.floor(x));
  return Array.from(data.subarray(start, start + 3));
}

/** The triangles of a copy that face the camera, each with the screen's colour at its middle. */
async function onScreen({ engine, canvas }, copy) {
  await engine.renderAt(0);
  const screen = { data: await pixelsOf(canvas()), width: SIDE };
  const { position, viewProjection } = engine.camera;
  const [x, y, z, move] = chunks(copy.toWorld, 4).map((column) => column.slice(0, 3));
  const positions = copy.positions.map(([a, b, c]) => plus(plus(plus(move, x, a), y, b), z, c));
  return copy.triangles.flatMap((corners) => {
    const middle = middleOf(positions, corners);
    const facing = dot(unit(crossOf({ positions }, corners)), unit(plus(position, middle, -1)));
    const pixel = project(viewProjection, middle, SIDE, SIDE).slice(0, 2);
    const shows = facing > 0.7 && pixel.every((at) => at >= 0 && at < SIDE);
    return shows ? [{ corners, shown: colourAt(screen, ...pixel) }] : [];
  });
}

async function decode(png) {
  const image = await createImageBitmap(new Blob([png]));
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d', {
    willReadFrequently: true,
  });
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height);
}

function texelOf(texture, { uvs }, corners) {
  const [u, v] = middleOf(uvs, corners);
  return colourAt(texture, u * texture.width, v * texture.height);
}

function correlation(a, b) {
  const [x, y] = [a, b].map((values) => plus(values, Array(values.length).fill(mean(values)), -1));
  return sum(x.map((value, i) => value * y[i])) / Math.hypot(...x) / Math.hypot(...y);
}

describe.each(BACKENDS)('%s', (backend) => {
  test('a level 7 earth is a valid GLB whose sea is one blue', async () => {
    const { engine } = await open(backend, planet, { level: 7 });
    const [{ positions, colours, triangles, isUnlit }] = await exportGlb(engine);
    expect([triangles.length, new Set(positions.map(String)).size, isUnlit]).toEqual([
      131_072,
      65_538,
      false,
    ]);
    const isSea = (corners) => corners.every((vertex) => Math.hypot(...positions[vertex]) < 1.01 + 1e-6);
    const isBlue = (vertex) => colours[vertex][2] > 4 * colours[vertex][1];
    const sea = triangles.filter(isSea).flat();
    expect(new Set(sea.map((vertex) => String(colours[vertex]))).size).toBe(1);
    expect(isBlue(sea[0])).toBe(true);
    expect(triangles.filter((corners) => corners.some(isBlue) && !corners.every(isBlue))).toEqual([]);
  });

  test('a faceted planet has the same triangles, each with its own normal, and a smooth one shares them', async () => {
    const { engine } = await open(backend, planet, { kind: 'asteroid', level: 2, shading: 'faceted' });
    const read = await meshOf(engine);
    const [faceted] = await exportGlb(engine);
    expect(faceted.positions).toEqual(read.triangles.flat().map((vertex) => read.positions[vertex]));
    expect(largest(faceted.triangles.map((corners) => offFacet(faceted, corners)))).toBeLessThan(1e-6);
    await engine.set({ shading: 'smooth' });
    expect(await exportGlb(engine)).toMatchObject([read]);
  });

  test.each([
    { colour: 'vertex', lighting: false, shading: 'faceted' },
    { colour: 'solid', lighting: false },
    { colour: 'triangle', lighting: false },
    { colour: 'normal' },
    { colour: 'normal', shading: 'faceted' },
  ])('a planet with %o is unlit, in the colours of the screen', async (params) => {
    // Below level 3 there is no air to tint the screen.
    const view = await open(backend, planet, { level: 2, seaLevel: 1.03, ...params }, SIDE);
    const [copy] = await exportGlb(view.engine);
    const samples = await onScreen(view, copy);
    expect([copy.isUnlit, samples.length > 8]).toEqual([true, true]);
    const errors = samples.flatMap(({ corners, shown }) => [
      ...differences(middleOf(copy.colours, corners).map(toSrgb), shown),
    ]);
    // The screen only approximates sRGB, which puts the sea's red 5 levels off.
    expect(largest(errors)).toBeLessThan(8);
  });

  test('a gem keeps its few triangles, and every one is flat', async () => {
    const { engine } = await open(backend, toroid, { e1: 2, e2: 2, rx: 2, segments: 6 });
    const [gem] = await exportGlb(engine);
    expect(gem.triangles).toHaveLength(72);
    expect(largest(gem.triangles.map((corners) => offFacet(gem, corners)))).toBeLessThan(1e-4);
  });

  test('a frame of eight segments has the surface that read gives, with flat sides', async () => {
    const { engine } = await open(backend, toroid, { e1: 0.1, e2: 0.1, segments: 8 });
    const [[frame], read] = [await exportGlb(engine), await meshOf(engine)];
    expect(totalArea(frame) / totalArea(read)).toBeCloseTo(1, 5);
    const flat = frame.triangles.filter((corners) => offFacet(frame, corners) < 0.1);
    expect(totalArea(frame, flat) / totalArea(frame)).toBeGreaterThan(0.7);
  });

  test('wood is baked as the screen shows it, in sRGB and with no seam, and the view is left as it was', async () => {
    const params = { texture: 'wood', textureScale: 0.25, e1: 0.1, segments: 22, view: 'front', rotateY: 15 };
    const view = await open(backend, toroid, params, SIDE);
    await view.engine.renderAt(0);
    const [before, { gpuBytes }] = [await pixelsOf(view.canvas()), view.engine.stats];
    const [copy] = await exportGlb(view.engine);
    const texture = await decode(copy.png);
    expect([copy.colours, texture.width, texture.height]).toEqual([null, 1024, 256]);

    // The flat front is lit evenly, so there the screen follows the wood alone.
    const isFront = ({ corners }) => middleOf(copy.normals, corners)[2] > 0.999;
    const samples = (await onScreen(view, copy)).filter(isFront);
    const baked = samples.map(({ corners }) => texelOf(texture, copy, corners)[0]);
    expect(samples.length).toBeGreaterThan(300);
    expect(
      correlation(
        baked,
        samples.map(({ shown }) => shown[0]),
      ),
    ).toBeGreaterThan(0.97);
    // Early wood is a linear 0.5, 0.25 and 0.085, give or take its fibres.
    const lightest = copy.triangles
      .map((corners) => texelOf(texture, copy, corners))
      .sort((a, b) => b[0] - a[0])[0];
    const [red, green, blue] = lightest.map(fromSrgb);
    expect([green / red, blue / red]).toEqual([expect.closeTo(0.5, 1), expect.closeTo(0.17, 1)]);

    const column = (x) => Array.from({ length: texture.height }, (_, y) => colourAt(texture, x, y)[0]);
    const row = (y) => Array.from({ length: texture.width }, (_, x) => colourAt(texture, x, y)[0]);
    for (const [line, last] of [
      [column, texture.width - 1],
      [row, texture.height - 1],
    ]) {
      expect(mean(differences(line(last), line(0)))).toBeLessThan(2 * mean(differences(line(0), line(1))));
    }
    expect(view.engine.stats.gpuBytes).toBe(gpuBytes);
    expect(largest(differences(before, await pixelsOf(view.canvas())))).toBe(0);
  });

  test.each([
    [planet, { level: 4, shading: 'faceted' }],
    [toroid, { e1: 0.1, e2: 3, segments: 21, rotateX: 30 }],
  ])('an STL is watertight and faces outward', async (scene, params) => {
    const { engine } = await open(backend, scene, params);
    const facets = await exportStl(engine);
    expect(facets).toHaveLength(engine.facts.triangles);
    const numbers = new Map(
      [...new Set(facets.flatMap((facet) => facet.slice(1).map(String)))].map((key, i) => [key, i]),
    );
    expectClosed({
      positions: [...numbers],
      triangles: facets.map((facet) => facet.slice(1).map((point) => numbers.get(String(point)))),
    });
    expect(sum(facets.map(([, a, b, c]) => dot(a, cross(b, c))))).toBeGreaterThan(0);
    expect(
      facets.filter(
        ([normal, a, b, c]) => !(dot(normal, unit(cross(plus(b, a, -1), plus(c, a, -1)))) > 0.99),
      ),
    ).toEqual([]);
  });

  test('the track is a valid GLB, with its rails unbroken and its slats of many colours', async () => {
    const { engine } = await open(backend, coaster, { fish: 0, scale: 0.3 });
    const [{ positions, colours, triangles }] = await exportGlb(engine);
    expect(new Set(triangles.flat()).size).toBe(positions.length);
    expect(new Set(colours.map(String)).size).toBeGreaterThan(50);
    await expect(engine.export('stl')).rejects.toThrow('Export it as GLB');
  });
});

test('each toroid of a sculpture has its own cut of the wood', async () => {
  const params = { texture: 'wood', textureScale: 0.1, hole: 4, e1: 1, e2: 1, segments: 16, view: 'flyby' };
  const { engine } = await open('webgpu', toroid, params);
  const copies = await exportGlb(engine);
  expect(new Set(copies.map(({ png }) => String(png))).size).toBe(3);
  await engine.set({ view: 'free' });
  expect((await exportGlb(engine))[0].png).toEqual(copies[0].png);
});

test("an STL is in the scene's units, or has a longest side of so many millimetres", async () => {
  const { engine } = await open('webgpu', toroid, { segments: 8, hole: 3, ry: 2, moveX: 5 });
  const sides = async (options) => {
    const points = (await exportStl(engine, options)).flatMap((facet) => facet.slice(1));
    return [0, 1, 2].map(
      (axis) => largest(points.map((at) => at[axis])) + largest(points.map((at) => -at[axis])),
    );
  };
  expect(await sides()).toEqual(closeToAll([8, 16, 2]));
  expect(await sides({ millimetres: 80 })).toEqual(closeToAll([40, 80, 10]));
  await engine.set({ view: 'flyby', rotateZ: 30 });
  const whole = await sides();
  expect(await sides({ millimetres: 50 })).toEqual(closeToAll(scaled(whole, 50 / largest(whole))));
  await expect(engine.export('stl', { millimetres: 0 })).rejects.toThrow('from 0.1 to 10,000');
});

test('a mesh that cannot be exported is refused with the reason', async () => {
  const { engine, element } = await borrow('webgpu', { count: 10 });
  await expect(engine.export('glb')).rejects.toThrow('The swarm scene has no mesh');
  await engine.show(toroid, { hole: 1, segments: 8, view: 'flyby' });
  await expect(engine.export('stl')).rejects.toThrow('passes through itself');
  expect(await exportGlb(engine)).toHaveLength(5);
  element.hidden = true;
  await engine.set({ segments: 1000 });
  await expect(engine.export('glb')).rejects.toThrow('at most 8,388,608 triangles');
});
