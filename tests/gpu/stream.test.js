import { describe, expect, test } from 'vitest';
import { chunks, distance, hermite, project } from '../support/reference.js';
import {
  BACKENDS,
  borrow,
  brightnessOf,
  countOf,
  differences,
  largest,
  mean,
  pixelsOf,
  sum,
} from './harness.js';

const ring = (radius, x = 0) => ({
  closed: true,
  points: Array.from({ length: 90 }, (_, i) => [
    x + radius * Math.cos((i * Math.PI) / 45),
    0,
    radius * Math.sin((i * Math.PI) / 45),
  ]),
});
const unevenLine = { closed: false, points: [0, 1, 4, 9, 16, 32].map((x) => [x, 0, 0]) };

describe.each(BACKENDS)('%s', (backend) => {
  test('with no spread, markers fill an open path evenly and all move at one speed', async () => {
    const { engine } = await borrow(backend, { mode: 'stream', path: unevenLine, spread: 0, count: 8192 });
    const at = async (time) => {
      engine.time = time;
      return chunks(await engine.read('positions'), 3);
    };
    const [before, after] = [await at(604_800), await at(604_800.5)];
    expect(before.filter(([x, y, z]) => x < 0 || x > 32 || y !== 0 || z !== 0)).toEqual([]);
    expect(countOf(before, ([x]) => x < 8) / 8192).toBeCloseTo(0.25, 2);
    expect(largest(before.map(([x], i) => (x < 31 ? Math.abs(after[i][0] - x - 0.5) : 0)))).toBeLessThan(
      1e-4,
    );
  });

  test('markers wander on their own splines, within the spread', async () => {
    const { engine } = await borrow(backend, {
      mode: 'stream',
      path: ring(50, 200),
      spread: 0.1,
      count: 20_000,
      flocks: 0,
    });
    engine.time = 2.3;
    const positions = chunks(await engine.read('positions'), 3);
    const strays = positions.map(([x, y, z]) => Math.hypot(Math.hypot(x - 200, z) - 50, y));
    expect(largest(strays)).toBeLessThan(5);
    expect(largest(strays)).toBeGreaterThan(2.5);
    const [points, phases] = [
      chunks(chunks(await engine.read('controlPoints'), 3), 4),
      await engine.read('phases'),
    ];
    expect(
      largest(positions.map((position, i) => distance(position, hermite(points[i], phases[i])))),
    ).toBeLessThan(1e-4);
  });

  test.each([{ count: 20_000 }, { count: 200, trail: 0.5 }])(
    '%o looks the same at any size and place',
    async (params) => {
      const { engine, canvas } = await borrow(backend, { mode: 'stream', path: ring(1), ...params });
      await engine.renderAt(1);
      const usual = await pixelsOf(canvas());
      expect(largest(await brightnessOf(canvas()))).toBeGreaterThan(180);
      for (const path of [ring(0.001), ring(300, 5e6), ring(2e-12), ring(1e-15), ring(1e-200)]) {
        await engine.set({ path });
        await engine.renderAt(1);
        expect(mean(differences(usual, await pixelsOf(canvas())))).toBeLessThan(0.25);
      }
    },
  );

  test('the built-in knot is framed, and its markers land where the camera says', async () => {
    const { engine } = await borrow(backend, { mode: 'stream', count: 3000 });
    await engine.renderAt(1);
    const hits = await engine.read('hits');
    const pixels = chunks(await engine.read('positions'), 3).map((point) =>
      project(engine.camera.viewProjection, point, 320, 180).map(Math.floor),
    );
    expect(sum(hits)).toBe(3000);
    expect(countOf(pixels, ([x, y]) => hits[320 * y + x] === 0)).toBeLessThan(3);
  });
});
