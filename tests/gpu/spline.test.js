import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chunks, distance, flockingMarker, hermite, independentMarker } from '../support/reference.js';
import { BACKENDS, borrow, differences, largest } from './harness.js';

const WEEK = 7 * 24 * 3600;
const anySeed = fc.integer({ min: 0, max: 2 ** 32 - 1 });
const anyTime = fc
  .tuple(fc.constantFrom(0, 1, 60, WEEK), fc.integer({ min: 0, max: 4095 }))
  .map(([s, f]) => s + f / 1024);

async function readAll(engine, range) {
  return {
    positions: chunks(await engine.read('positions', range), 3),
    points: chunks(await engine.read('controlPoints', range), 12).map((flat) => chunks(flat, 3)),
    phases: await engine.read('phases', range),
  };
}

describe.each(BACKENDS)('%s', (backend) => {
  test('independent markers match a float64 reference, up to the last of four billion', async () => {
    const { engine, element } = await borrow(backend, { flocks: 0, count: 1 });
    // Nothing is drawn while the element is hidden.
    element.hidden = true;
    await engine.renderAt(0);
    await fc.assert(
      fc.asyncProperty(
        anySeed,
        anyTime,
        fc.constantFrom(0, 2 ** 24, 2 ** 31 - 20, 4e9 - 40),
        async (seed, time, first) => {
          await engine.set({ seed, count: 4e9 });
          engine.time = time;
          const { positions, points, phases } = await readAll(engine, { first, count: 40 });
          expect(positions).toHaveLength(40);
          positions.forEach((position, i) => {
            const expected = independentMarker(seed, first + i, time);
            expect(distance(position, expected.position)).toBeLessThan(2e-6);
            expect(distance(points[i].flat(), expected.points.flat())).toBeLessThan(1e-6);
            expect(phases[i]).toBeCloseTo(expected.phase, 6);
          });
        },
      ),
      { numRuns: 15 },
    );
  });

  test('flocking markers match a float64 reference, up to the last of four billion', async () => {
    const { engine, element } = await borrow(backend, { count: 1 });
    element.hidden = true;
    await engine.renderAt(0);
    const anyFlocks = fc.oneof(fc.constant(7), fc.integer({ min: 1, max: 64 }));
    const anyFirst = fc.constantFrom(0, 4000, 2 ** 24, 4e9 - 200);
    await fc.assert(
      fc.asyncProperty(anySeed, anyTime, anyFlocks, anyFirst, async (seed, time, flocks, first) => {
        await engine.set({ seed, flocks, count: 4e9 });
        engine.time = time;
        const positions = chunks(await engine.read('positions', { first, count: 200 }), 3);
        const errors = positions.map((position, i) =>
          distance(position, flockingMarker(seed, flocks, first + i, time)),
        );
        expect([errors.length, errors.filter((error) => !(error < 1e-5))]).toEqual([200, []]);
      }),
      { numRuns: 15 },
    );
  });

  test('every flocking marker is on the Catmull-Rom spline of its own control points', async () => {
    const { engine } = await borrow(backend, { count: 5000 }, { width: 16, height: 16 });
    await fc.assert(
      fc.asyncProperty(anySeed, anyTime, fc.integer({ min: 1, max: 64 }), async (seed, time, flocks) => {
        await engine.set({ seed, flocks });
        engine.time = time;
        const { positions, points, phases } = await readAll(engine);
        expect(
          largest(positions.map((position, i) => distance(position, hermite(points[i], phases[i])))),
        ).toBeLessThan(3e-6);
        expect(new Set(points.map(String)).size).toBe(5000);
      }),
      { numRuns: 6 },
    );
  });

  test.each([0, 7])('with %d flocks, control points move up by one each second', async (flocks) => {
    const { engine } = await borrow(backend, { count: 500, flocks });
    engine.time = 0.25;
    const before = await readAll(engine);
    engine.time = 1.25;
    const after = await readAll(engine);
    expect(after.phases).toEqual(before.phases);
    expect(after.points.map((points) => points.slice(0, 3))).toEqual(
      before.points.map((points) => points.slice(1)),
    );
    expect(after.points.filter((points, i) => String(points[3]) === String(before.points[i][0]))).toEqual([]);
  });

  test.each([1, WEEK])('motion is smooth at 360 Hz after %d seconds', async (time) => {
    const { engine } = await borrow(backend, { count: 2500 }, { width: 16, height: 16 });
    const at = (frame) => {
      engine.time = time + frame / 360;
      return engine.read('positions');
    };
    const [a, b, c] = [await at(-1), await at(0), await at(1)];
    // In a step this short a marker moves up to 0.015, and its velocity barely changes.
    expect(largest(differences(a, b))).toBeGreaterThan(0.003);
    expect(largest(b.map((value, i) => Math.abs(a[i] - 2 * value + c[i])))).toBeLessThan(2e-4);
  });

  test('the lone marker turns on the second, and is the same with or without its control points', async () => {
    const { engine } = await borrow(backend, { mode: 'controls' });
    engine.time = 3.75;
    const shown = await readAll(engine);
    await engine.set({ mode: 'marker' });
    expect(await readAll(engine)).toEqual(shown);
    expect([...shown.phases]).toEqual([0.75]);
    engine.time = 4;
    expect(distance(await engine.read('positions'), shown.points[0][2])).toBeLessThan(1e-6);
  });

  test('a read longer than one page is whole', async () => {
    const { engine } = await borrow(backend, { count: 70_000 }, { width: 16, height: 16 });
    const all = await engine.read('controlPoints');
    expect(all).toHaveLength(70_000 * 12);
    expect(all.slice(65_500 * 12, 65_600 * 12)).toEqual(
      await engine.read('controlPoints', { first: 65_500, count: 100 }),
    );
  });
});

test('the back ends agree on where flocking markers are', async () => {
  const positions = [];
  for (const backend of BACKENDS) {
    const { engine } = await borrow(backend, { count: 20_000, seed: 77 });
    engine.time = WEEK + 0.3;
    positions.push(await engine.read('positions'));
  }
  expect(largest(differences(...positions))).toBeLessThan(1e-5);
});
