import { WebIO } from '@gltf-transform/core';
import { validateBytes } from 'gltf-validator';
import { ALL_FORMATS, BlobSource, EncodedPacketSink, Input, VideoSampleSink } from 'mediabunny';
import { describe, expect, test, vi } from 'vitest';
import { coaster, planet, toroid } from '../../src/scenes/index.ts';
import { chunks, cross, dot, plus, unit } from '../support/reference.js';
import { BACKENDS, borrow, differences, largest, mean, pixelsOf, sum } from './harness.js';
import { expectClosed } from './mesh.js';

function pixelsAt(image, width, height) {
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height).data;
}

async function validGlb(engine) {
  const bytes = new Uint8Array(await (await engine.export('glb')).arrayBuffer());
  const { issues } = await validateBytes(bytes);
  expect(issues.messages.filter(({ severity }) => severity === 0)).toEqual([]);
  const meshes = (await new WebIO().readBinary(bytes)).getRoot().listMeshes();
  const [primitive] = meshes[0].listPrimitives();
  const [positions, colours] = ['POSITION', 'COLOR_0'].map((name) =>
    chunks(primitive.getAttribute(name).getArray(), 3),
  );
  return { meshes, positions, colours, triangles: chunks(primitive.getIndices().getArray(), 3) };
}

describe.each(BACKENDS)('%s', (backend) => {
  test('a PNG is the screen, at its size or any other, and the view is left as it was', async () => {
    const { engine, canvas } = await borrow(backend, { count: 30_000, size: 3 });
    await engine.renderAt(5);
    const [screen, { gpuBytes }] = [await pixelsOf(canvas()), engine.stats];
    const exported = async (options) => createImageBitmap(await engine.export('png', options));
    expect(largest(differences(screen, pixelsAt(await exported(), 320, 180)))).toBeLessThanOrEqual(1);
    const large = await exported({ width: 961 });
    expect([large.width, large.height]).toEqual([961, 541]);
    expect(mean(differences(screen, pixelsAt(large, 320, 180)))).toBeLessThan(2);
    await expect(engine.export('png', { width: 8193 })).rejects.toThrow('from 1 to 8,192');
    await expect(engine.export('gif')).rejects.toThrow('png, mp4, webm, glb, stl');
    expect([engine.time, engine.playing, engine.stats.gpuBytes]).toEqual([5, false, gpuBytes]);
    expect(largest(differences(screen, await pixelsOf(canvas())))).toBe(0);
  });

  test('solids too big for one band are drawn whole', async () => {
    const { engine, canvas } = await borrow(
      backend,
      { level: 2, kind: 'asteroid' },
      { scene: planet, width: 200, height: 100 },
    );
    await engine.renderAt(0);
    const image = await createImageBitmap(await engine.export('png', { width: 4102, height: 2051 }));
    expect(mean(differences(await pixelsOf(canvas()), pixelsAt(image, 200, 100)))).toBeLessThan(1);
  });

  test('a level 7 earth is a valid GLB whose sea is one blue', async () => {
    const { engine } = await borrow(backend, { level: 7 }, { scene: planet, width: 16, height: 16 });
    const { positions, colours, triangles } = await validGlb(engine);
    expect([triangles.length, new Set(positions.map(String)).size]).toEqual([131_072, 65_538]);
    const isSea = (corners) => corners.every((vertex) => Math.hypot(...positions[vertex]) < 1.01 + 1e-6);
    const isBlue = (vertex) => colours[vertex][2] > 4 * colours[vertex][1];
    const sea = triangles.filter(isSea).flat();
    expect(new Set(sea.map((vertex) => String(colours[vertex]))).size).toBe(1);
    expect(isBlue(sea[0])).toBe(true);
    expect(triangles.filter((corners) => corners.some(isBlue) && !corners.every(isBlue))).toEqual([]);
  });

  test.each([
    [planet, { level: 4 }],
    [toroid, { e1: 0.1, e2: 3, segments: 21, rotateX: 30 }],
  ])('an STL is watertight and faces outward', async (scene, params) => {
    const { engine } = await borrow(backend, params, { scene, width: 16, height: 16 });
    const bytes = new DataView(await (await engine.export('stl')).arrayBuffer());
    const facets = Array.from({ length: bytes.getUint32(80, true) }, (_, facet) =>
      chunks(
        Array.from({ length: 12 }, (_, i) => bytes.getFloat32(84 + 50 * facet + 4 * i, true)),
        3,
      ),
    );
    expect([bytes.byteLength, facets.length]).toEqual([84 + 50 * facets.length, engine.facts.triangles]);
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
    const { engine } = await borrow(
      backend,
      { fish: 0, scale: 0.3 },
      { scene: coaster, width: 16, height: 16 },
    );
    const { positions, colours, triangles } = await validGlb(engine);
    expect(new Set(triangles.flat()).size).toBe(positions.length);
    expect(new Set(colours.map(String)).size).toBeGreaterThan(50);
    await expect(engine.export('stl')).rejects.toThrow('Export it as GLB');
  });
});

test('what cannot be exported is refused with the reason', async () => {
  const { engine, element } = await borrow('webgpu', { count: 10 });
  await expect(engine.export('glb')).rejects.toThrow('The swarm scene has no mesh');
  await expect(engine.export('mp4', { seconds: 600, width: 4000 })).rejects.toThrow(
    'a video can have at most',
  );
  await engine.show(toroid, { hole: 1, segments: 8, view: 'flyby' });
  await expect(engine.export('stl')).rejects.toThrow('passes through itself');
  expect((await validGlb(engine)).meshes).toHaveLength(5);
  element.hidden = true;
  await engine.set({ segments: 1000 });
  await expect(engine.export('glb')).rejects.toThrow('at most 8,388,608 triangles');
  vi.spyOn(VideoEncoder, 'isConfigSupported').mockResolvedValue({ supported: false });
  await expect(engine.export('webm', { width: 50, height: 50 })).rejects.toThrow('no encoder');
});

test.each([
  ['mp4', 96, 54, 'webgpu'],
  ['mp4', 97, 55, 'webgpu'],
  ['webm', 97, 55, 'webgl2'],
])(
  '%s at %d×%d has exactly the frames asked for, each of its own instant',
  async (format, width, height, backend) => {
    const { engine, canvas } = await borrow(backend, { count: 3000, flocks: 2 }, { width, height });
    engine.time = 10;
    const progress = [];
    const blob = await engine.export(format, {
      seconds: 2,
      fps: 60,
      onProgress: (done) => progress.push(done),
    });
    expect([blob.type, progress.at(-1), progress]).toEqual([`video/${format}`, 1, progress.toSorted()]);
    const track = await new Input({
      source: new BlobSource(blob),
      formats: ALL_FORMATS,
    }).getPrimaryVideoTrack();
    expect([track.displayWidth, track.displayHeight]).toEqual([width, height]);
    const times = [];
    for await (const packet of new EncodedPacketSink(track).packets()) times.push(packet.timestamp);
    expect(times.toSorted((a, b) => a - b)).toEqual(
      Array.from({ length: 120 }, (_, frame) => expect.closeTo(frame / 60, 2)),
    );

    const sample = await new VideoSampleSink(track).getSample(1.505);
    const filmed = pixelsAt(sample.toCanvasImageSource(), width, height);
    sample.close();
    const mismatches = [];
    for (const time of [11.45, 11.5, 11.55]) {
      await engine.renderAt(time);
      mismatches.push(mean(differences(filmed, await pixelsOf(canvas()))));
    }
    expect(mismatches[1]).toBeLessThan(Math.min(mismatches[0], mismatches[2]));
  },
);

test('time stands still during an export, and then goes on', async () => {
  const { engine } = await borrow('webgpu', { count: 3000 });
  engine.play();
  const times = new Set();
  await engine.export('webm', { width: 64, seconds: 0.1, onProgress: () => times.add(engine.time) });
  expect([times.size, engine.playing]).toEqual([1, true]);
  await expect.poll(() => engine.time).toBeGreaterThan([...times][0]);
  await expect(engine.export('webm', { duration: 1 })).rejects.toThrow('There is no option "duration"');
});

test('a video can be cancelled, and the engine goes on', async () => {
  const { engine } = await borrow('webgpu', { count: 3000 });
  const cancel = new AbortController();
  const onProgress = (done) => done > 0.01 && cancel.abort();
  await expect(engine.export('webm', { width: 64, signal: cancel.signal, onProgress })).rejects.toThrow(
    'aborted',
  );
  expect(await engine.read('hits')).toHaveLength(320 * 180);
});
