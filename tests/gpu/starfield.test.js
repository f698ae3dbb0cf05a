import { describe, expect, test, vi } from 'vitest';
import { starfield } from '../../src/scenes/index.ts';
import { chunks, distance, project } from '../support/reference.js';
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

function hsv(degrees) {
  const rise = 1 - Math.abs(((degrees / 60) % 2) - 1);
  return [
    [1, rise, 0],
    [rise, 1, 0],
    [0, 1, rise],
    [0, rise, 1],
    [rise, 0, 1],
  ][Math.floor(degrees / 60)];
}

describe.each(BACKENDS)('%s', (backend) => {
  test.each([0, 2.9, 604_801.25])(
    'at %d seconds the last of ten million stars follow the formulas',
    async (time) => {
      const { engine, element } = await borrow(backend, { count: 1 }, { scene: starfield });
      element.hidden = true;
      await engine.renderAt(time);
      await engine.set({ count: 1e7 });
      const read = async (name, size) => chunks(await engine.read(name, { first: 1e7 - 3000 }), size);
      const [positions, targets, offsets] = [
        await read('positions', 3),
        await read('targets', 2),
        await read('offsets', 1),
      ];
      const [sizes, colors] = [await read('sizes', 1), await read('colors', 3)];
      const errors = targets.map(([x, y], i) => {
        const u = (((time % 3) + offsets[i][0]) % 3) / 3;
        return distance(
          [...positions[i], ...sizes[i], ...colors[i]],
          [u * x, u * y, 2 * u - 1, 1 + 3 * u, ...hsv(240 * (1 - u))],
        );
      });
      expect(largest(errors)).toBeLessThan(2e-6);
      expect(offsets.filter(([offset]) => offset < 0 || offset >= 3)).toEqual([]);
      expect(mean(offsets.flat())).toBeCloseTo(1.5, 1);
      expect(mean(targets.map(([x, y]) => x * x + y * y))).toBeCloseTo(0.5, 1);
    },
  );

  test.each([1, 3])(
    'at pixel ratio %d a star is a disc of its size and colour, where it projects',
    async (ratio) => {
      vi.spyOn(window, 'devicePixelRatio', 'get').mockReturnValue(ratio);
      const { engine, canvas } = await borrow(
        backend,
        { count: 1 },
        { scene: starfield, width: 100, height: 100, look: { palette: 'spectrum', bloom: 0 } },
      );
      engine.speed = 0;
      engine.orbit = { ...engine.orbit, zoom: 0.5 };
      const [offset] = await engine.read('offsets');
      for (const u of [0.25, 0.5, 0.99]) {
        await engine.renderAt(3 + 3 * u - offset);
        const centre = project(
          engine.camera.viewProjection,
          await engine.read('positions'),
          100 * ratio,
          100 * ratio,
        );
        const radius = ((1 + 3 * u) * ratio) / 2;
        const lit = [...(await brightnessOf(canvas()))].flatMap((value, i) =>
          value > 25 ? [{ value, i }] : [],
        );
        const fromCentre = ({ i }) =>
          distance([(i % (100 * ratio)) + 0.5, Math.floor(i / (100 * ratio)) + 0.5], centre);
        expect(Math.abs(Math.sqrt(sum(lit.map(({ value }) => value / 255)) / Math.PI) - radius)).toBeLessThan(
          0.15,
        );
        expect(largest(lit.map(fromCentre))).toBeLessThan(radius + 0.6);
        const { i, value: peak } = lit.reduce((a, b) => (a.value > b.value ? a : b));
        const colour = [...(await pixelsOf(canvas())).slice(4 * i, 4 * i + 3)].map((value) => value / peak);
        expect(distance(colour, hsv(240 * (1 - u)))).toBeLessThan(0.05);
      }
    },
  );

  test("a star's streak reaches back along its flight, further at a higher speed", async () => {
    const { engine, canvas } = await borrow(backend, { count: 1 }, { scene: starfield, look: { bloom: 0 } });
    const [offset] = await engine.read('offsets');
    const time = 5.1 - offset;
    const levelWhereItWas = async (speed, secondsAgo) => {
      engine.time = time - secondsAgo;
      const [x, y] = project(engine.camera.viewProjection, await engine.read('positions'), 320, 180);
      engine.speed = speed;
      await engine.renderAt(time);
      return (await brightnessOf(canvas()))[320 * Math.floor(y) + Math.floor(x)];
    };
    expect(await levelWhereItWas(1, 0.4)).toBeLessThan(25);
    expect(await levelWhereItWas(20, 0.4)).toBeGreaterThan(35);
    expect(await levelWhereItWas(20, -0.3)).toBeLessThan(25);
  });

  test.each([
    [640, 270],
    [200, 400],
  ])('stars reach every corner of a window of %d by %d', async (width, height) => {
    const { engine, canvas } = await borrow(backend, { count: 20_000 }, { scene: starfield, width, height });
    // Most stars are faint.
    await engine.setLook({ exposure: 5 });
    await engine.renderAt(1);
    const brightness = await brightnessOf(canvas());
    for (const [left, top] of [
      [0, 0],
      [width - 40, 0],
      [0, height - 40],
      [width - 40, height - 40],
    ]) {
      const inCorner = (i) =>
        (i % width) - left >= 0 && (i % width) - left < 40 && i / width - top >= 0 && i / width - top < 40;
      expect(countOf(brightness, (value, i) => value > 200 && inCorner(i))).toBeGreaterThan(0);
    }
  });
});

test('the back ends draw the same stars', async () => {
  const pictures = [];
  for (const backend of BACKENDS) {
    const { engine, canvas } = await borrow(backend, {}, { scene: starfield });
    await engine.renderAt(7.3);
    pictures.push(await pixelsOf(canvas()));
  }
  expect(mean(differences(...pictures))).toBeLessThan(0.25);
});
