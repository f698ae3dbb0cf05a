import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { spline } from '../../src/scenes/index.ts';
import { chunks, distance, plus, project, sphericalSpline } from '../support/reference.js';
import {
  AWKWARD_PATHS,
  anyPath,
  anySphericalPath,
  BASES,
  lengthsAlong,
  referenceSpline,
  sampled,
  velocityOf,
} from '../support/spline-reference.js';
import { BACKENDS, borrow, countOf, largest, pixelsOf } from './harness.js';

const BARE = { polygon: false, tangents: false, construction: false, dots: false, plots: false, duration: 1 };

const worst = (points, expected) => {
  expect(points).toHaveLength(expected.length);
  return largest(points.map((point, i) => distance(point, expected[i])));
};

describe.each(BACKENDS)('%s', (backend) => {
  /** Hidden, so that a change draws nothing. */
  async function borrowReader() {
    const { engine, element } = await borrow(backend, BARE, { scene: spline, width: 32, height: 32 });
    element.hidden = true;
    return { engine, read: async (name) => chunks(await engine.read(name), 3) };
  }

  test.each([
    ['space', anyPath],
    ['sphere', anySphericalPath],
  ])('every basis follows its closed form in %s', async (space, paths) => {
    const { engine, read } = await borrowReader();
    engine.time = 0.37;
    for (const basis of BASES) {
      const property = fc.asyncProperty(paths, fc.constantFrom('mirror', 'trim'), async (path, ends) => {
        await engine.set({ basis, path, space, ends });
        const at = referenceSpline(path, basis, { space, ends });
        const found = [...(await read('curve')), ...(await read('positions'))];
        expect(worst(found, [...sampled(at, 256), at(0.37)])).toBeLessThan(1e-5);
      });
      await fc.assert(property, { numRuns: 5 });
    }
  });

  test('the velocity, the dots, the rings and the construction are right', async () => {
    const { engine, read } = await borrowReader();
    engine.time = 604_800.41;
    const { path } = engine.route;
    expect(worst(await read('controlPoints'), path.points)).toBeLessThan(1e-6);
    for (const basis of BASES) {
      await engine.set({ basis, steps: 9 });
      const at = referenceSpline(path, basis);
      expect(worst(await read('velocities'), [velocityOf(at, 0.41)])).toBeLessThan(0.005);
      expect(worst(await read('timeSteps'), sampled(at, 9))).toBeLessThan(1e-5);

      const dense = sampled(at, 20_000);
      const lengths = lengthsAlong(dense);
      const even = sampled(
        (share) => dense[lengths.findIndex((length) => length >= share * lengths.at(-1))],
        9,
      );
      expect(worst(await read('lengthSteps'), even)).toBeLessThan(0.004);

      // Each point of a tier is in line with the two under it.
      const points = await read('construction');
      for (const [point, under] of [0, 1, 2, 4, 5, 7].entries()) {
        const sides = [
          [4 + point, under],
          [4 + point, under + 1],
          [under, under + 1],
        ];
        const [a, b, c] = sides.map(([i, j]) => distance(points[i], points[j])).sort((x, y) => x - y);
        expect(a + b).toBeCloseTo(c, 4);
      }
      expect(distance(points[9], at(0.41))).toBeLessThan(1e-5);
    }
  });

  test("on the sphere, the uniform basis is the swarm's orbit", async () => {
    const { engine, read } = await borrowReader();
    const { points } = engine.route.path;
    const path = { points: points.slice(0, 4).map((point) => plus(point, [0, 0, 3])) };
    await engine.set({ path, basis: 'uniform', space: 'sphere', ends: 'trim' });
    expect(
      worst(
        await read('curve'),
        sampled((t) => sphericalSpline(path.points, t), 256),
      ),
    ).toBeLessThan(1e-5);
  });

  test('coincident and opposite points give a curve with no NaN, which stays on the sphere', async () => {
    const { engine, read } = await borrowReader();
    for (const [i, path] of AWKWARD_PATHS.entries()) {
      for (const basis of BASES) {
        // Each list of points comes open and closed, and each basis meets it in both spaces.
        const space = (i + BASES.indexOf(basis)) % 2 ? 'sphere' : 'space';
        await engine.set({ path, basis, space });
        const curve = await read('curve');
        const isSound = (point) =>
          space === 'sphere' ? Math.abs(Math.hypot(...point) - 1) < 1e-5 : Math.hypot(...point) < 3;
        expect(
          curve.filter((point) => !isSound(point)),
          `${basis} ${space} ${i}`,
        ).toEqual([]);
        if (space === 'space' && i < 2)
          expect(worst(curve, sampled(referenceSpline(path, basis), 256))).toBeLessThan(1e-3);
      }
    }
  });

  test('each curve is drawn where it lies, in its own colour, and an export has the labels and the plots', async () => {
    const [width, height] = [480, 300];
    const params = { ...spline.presets.corner, ...BARE };
    const { engine, canvas } = await borrow(backend, params, { scene: spline, width, height });
    await engine.renderAt(0);
    const pixels = await pixelsOf(canvas());
    for (const [basis, colour] of [
      ['bezier', [0xdd, 0x94, 0x08]],
      ['bspline', [0xab, 0x6e, 0xf5]],
    ]) {
      const shown = [0.25, 0.35, 0.65, 0.75].map(referenceSpline(engine.route.path, basis)).map((point) => {
        const [x, y] = project(engine.camera.viewProjection, point, width, height).map(Math.floor);
        return [...pixels.subarray(4 * (y * width + x)).subarray(0, 3)];
      });
      expect(worst(shown, Array(4).fill(colour)), basis).toBeLessThan(25);
    }

    await engine.set({ plots: true });
    const brightIn = async (options, left, right) => {
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.drawImage(
        await createImageBitmap(await engine.export('png', { width, height, ...options })),
        0,
        0,
      );
      const { data } = context.getImageData(
        left * width,
        0.14 * height,
        (right - left) * width,
        0.78 * height,
      );
      return countOf(data, (value, i) => i % 4 === 0 && value > 120);
    };
    const unlabelled = { legend: false };
    expect(await brightIn(unlabelled, 0.72, 1)).toBe(0);
    expect(await brightIn({}, 0.72, 1)).toBeGreaterThan(500);
    expect(await brightIn({}, 0, 0.7)).toBeGreaterThan((await brightIn(unlabelled, 0, 0.7)) + 150);
  });
});
