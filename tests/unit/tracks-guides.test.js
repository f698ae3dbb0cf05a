import fc from 'fast-check';
import { expect, test } from 'vitest';
import { vec4n } from 'wgpu-matrix';
import { runWhole } from '../../src/index.ts';
import { cameraAt, viewProjectionAt } from '../../src/model/camera.ts';
import { DEFAULT_ORBIT } from '../../src/model/orbit.ts';
import { homeView, tracksRig } from '../../src/scenes/tracks/camera.ts';
import { describeGuides } from '../../src/scenes/tracks/guides/index.ts';
import { formatTick } from '../../src/scenes/tracks/guides/window.ts';
import { measureSpace, toWorld } from '../../src/scenes/tracks/space.ts';
import { NullGpu } from '../support/null-backend.js';
import { sceneWith, tablePicture } from '../support/pictures.js';

const between = (min, max) => fc.integer({ min: 0, max: 1000 }).map((n) => min + ((max - min) * n) / 1000);

function look(layout, positions, changes = {}, [width, height] = [900, 600]) {
  const space = runWhole(measureSpace({ positions }, layout));
  const pose = tracksRig(space)({ ...DEFAULT_ORBIT, ...homeView(space), ...changes }, width / height, 0);
  const camera = cameraAt(pose, width / height);
  const { layers, details } = describeGuides(space, { guides: true }, { unit: 'µm' });
  const pixel = (point) => {
    const [x, y, , w] = vec4n.transformMat4(
      [...toWorld(layout, point, 0, []), 1],
      viewProjectionAt(pose, width / height),
    );
    return [(width * (1 + x / w)) / 2, (height * (1 - y / w)) / 2];
  };
  return { layers, camera, pixel, ...details.guides.layout({ camera, width, height }) };
}

const toNumber = (text) => Number.parseFloat(text.replaceAll('−', '-')) * (/[SW]/.test(text) ? -1 : 1);

test.each([
  ['z', [-40, 1000, 0, 260, 1200, 0]],
  ['y', [3e-9, -2e-9, 0, 9e-9, 2e-9, 0]],
  ['z', [4e12, 0, 0, 7e12, 2e12, 0]],
  ['flat', [-30, -45, 0, 50, 10, 0]],
])('each label stands where its value is, at any zoom (%s, %j)', (layout, positions) => {
  fc.assert(
    fc.property(between(0, 5), (power) => {
      const { labels, pixel } = look(layout, positions, { zoom: 10 ** power });
      const ticks = labels.filter(({ isTitle }) => !isTitle);
      const [alongX, alongY] = [true, false].map((isX) =>
        ticks.filter(({ dx }) => Math.abs(dx) < 0.5 === isX),
      );
      expect([alongX.length >= 3, alongY.length >= 2, ticks.length <= 24]).toEqual([true, true, true]);
      for (const { text, x } of alongX) expect(pixel([toNumber(text), positions[1], 0])[0]).toBeCloseTo(x, 1);
      for (const { text, y } of alongY) expect(pixel([positions[0], toNumber(text), 0])[1]).toBeCloseTo(y, 1);
    }),
  );
});

test("a volume has its three axes by the data's names, with z upright", () => {
  const { labels } = look('z', [0, 100, 2000, 10, 110, 2010]);
  const titles = labels.filter(({ isTitle }) => isTitle).sort((a, b) => a.x - b.x);
  expect(titles.map(({ text }) => text)).toEqual(['z (µm)', 'x (µm)', 'y (µm)']);
  const heights = labels.filter(({ text }) => text.startsWith('20')).sort((a, b) => b.y - a.y);
  expect(heights.map(({ text }) => text)).toEqual(['2000', '2002', '2004', '2006', '2008', '2010']);
});

test('the scale is in metres on the ground, and the date line is 180°', () => {
  for (const layout of ['flat', 'globe']) {
    const { scale, pixel } = look(layout, [10, 60, 0, 10.02, 60.01, 0]);
    // A degree of latitude is 111.3 km on this sphere.
    const pixels = pixel([10.01, 60, 0])[1] - pixel([10.01, 60.01, 0])[1];
    expect([pixels * scale.unitsPerPixel, scale.unit]).toEqual([expect.closeTo(1113.2, 0), 'm']);
  }
  const { labels } = look('flat', [177, 0, 0, -177, 1, 0]);
  expect(labels.map(({ text }) => text)).toEqual(
    expect.arrayContaining(['179°E', '180°', '179°W', '0°', '1°N']),
  );
});

test('from anywhere, the guides fit their draws and give their shaders numbers', () => {
  const anyOrbit = fc.record({
    yaw: between(-180, 180),
    pitch: between(-90, 90),
    zoom: between(-3, 7).map((power) => 10 ** power),
    x: fc.constantFrom(0, 30, -7e6),
    y: fc.constantFrom(0, 1e9),
  });
  const anyLayout = fc.constantFrom('y', 'z', 'flat', 'globe');
  const anySize = fc.constantFrom([900, 600], [100, 900], [4000, 300]);
  const anyCorner = fc.tuple(...Array(3).fill(fc.constantFrom(0, 1e-3, 89)));
  fc.assert(
    fc.property(anyLayout, anyCorner, anyOrbit, anySize, (layout, corner, orbit, size) => {
      const { layers, camera, labels } = look(layout, [0, 0, 0, ...corner], orbit, size);
      const sight = { camera, origin: camera.target, pixelsPerUnit: 1 };
      for (const { draws, animate } of layers) {
        expect(draws[0].itemsAt?.(0, sight) ?? 0).toBeLessThanOrEqual(draws[0].items);
        const values = Object.values(Object.values(animate(0, 1, sight))[0]);
        expect(values.flatMap((value) => (value.length ? [...value] : value)).every(Number.isFinite)).toBe(
          true,
        );
      }
      expect(labels.every(({ x, y, dx, dy }) => Number.isFinite(x + y + dx + dy))).toBe(true);
    }),
    { numRuns: 500 },
  );
});

test.each([
  [0.1 + 0.2, 0.1, '0.3'],
  [-1e-17, 0.1, '0'],
  [-2500, 500, '−2500'],
  [5_000_000.25, 0.05, '5000000.25'],
  [1.5e-9, 5e-10, '1.5e−9'],
  [4e12, 1e12, '4e12'],
])('%d in steps of %d is %s', (value, step, text) => {
  expect(formatTick(value, step)).toBe(text);
});

test('a table that fetches its records is waited for, and a failure keeps the last picture', async () => {
  const showing = (records) => sceneWith(tablePicture({ width: 1, height: 1, records }));
  const renderer = await new NullGpu().start(showing(async () => new Float32Array([7, 0, 0, 0])));
  await expect(renderer.show(showing(() => Promise.reject(new Error('Offline.'))))).rejects.toThrow(
    'Offline.',
  );
  await expect(renderer.show(showing(async () => new Float32Array(8)))).rejects.toThrow('needs 4 numbers');
  expect((await renderer.read('records', { count: 1 }))[0]).toBe(7);
});
