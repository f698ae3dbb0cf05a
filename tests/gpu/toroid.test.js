import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toroid } from '../../src/scenes/index.ts';
import { cross, distance, dot, plus, project, unit } from '../support/reference.js';
import { anyShape, norm, signedPower } from '../support/toroid.js';
import { BACKENDS, borrow, brightnessOf, differences, largest, mean, pixelsOf } from './harness.js';
import { crossOf, edgesOf, expectClosed, meshOf } from './mesh.js';

const open = (backend, params, size = 16) =>
  borrow(backend, params, { scene: toroid, width: size, height: size });
const anySegments = fc.oneof(fc.integer({ min: 4, max: 11 }), fc.integer({ min: 12, max: 48 }));

/** The formula's normal, from c and s of each angle. On a crease it is the mean of the two sides. */
function normalOf({ e1, e2, rx, ry, rz }, tube, ring) {
  const bent = (value, e) => (value === 0 ? 0 : signedPower(value, (2 - e) / e));
  const [cu, su] = tube.map((value) => bent(value, e1));
  const [cv, sv] = ring.map((value) => bent(value, e2));
  return unit([(cu * cv) / rx, (cu * sv) / ry, su / rz]);
}

describe.each(BACKENDS)('%s', (backend) => {
  test('any shape is closed and on its formula, with unit normals that face outward', async () => {
    const { engine, element } = await open(backend, { segments: 4 });
    element.hidden = true;
    await fc.assert(
      fc.asyncProperty(anyShape, anySegments, async (shape, segments) => {
        const { e1, e2, rx, ry, rz, hole } = shape;
        // With a hole of 0 the first row and column of vertices are the two profiles themselves.
        await engine.set({ ...shape, segments, hole: 0 });
        const bare = (await meshOf(engine)).positions.map(([x, y, z]) => [x / rx, y / ry, z / rz]);
        const rings = bare.slice(0, segments).map(([x, y]) => [x, y]);
        const tubes = bare.filter((_, i) => i % segments === 0).map(([x, , z]) => [x, z]);
        expect(
          largest(
            [...rings.map((at) => norm(...at, e2)), ...tubes.map((at) => norm(...at, e1))].map((n) =>
              Math.abs(n - 1),
            ),
          ),
        ).toBeLessThan(1e-5);

        await engine.set({ hole });
        const mesh = await meshOf(engine);
        expect([mesh.positions.length, mesh.triangles.length]).toEqual([segments ** 2, 2 * segments ** 2]);
        expectClosed(mesh);
        const errors = mesh.positions.map((point, i) => {
          const [tube, ring] = [tubes[Math.floor(i / segments)], rings[i % segments]];
          const expected = [rx * (hole + tube[0]) * ring[0], ry * (hole + tube[0]) * ring[1], rz * tube[1]];
          return distance(point, expected) + distance(mesh.normals[i], normalOf(shape, tube, ring));
        });
        expect(largest(errors)).toBeLessThan(2e-4);
        if (hole <= 1) return;
        expect(new Set(mesh.positions.map(String)).size).toBe(segments ** 2);
        const facing = mesh.triangles.map((corners) =>
          dot(
            crossOf(mesh, corners),
            corners.map((vertex) => mesh.normals[vertex]).reduce((a, b) => plus(a, b)),
          ),
        );
        expect(facing.filter((value) => !(value > 0))).toEqual([]);
      }),
      { numRuns: 60 },
    );
  });

  test.each([0.1, 1.9, 4])(
    'at 2,048 segments and e = %d, neighbours are distinct and normals are unit',
    async (e) => {
      const { engine, element } = await open(backend, { segments: 4 });
      element.hidden = true;
      await engine.renderAt(0);
      await engine.set({ e1: e, e2: e, hole: 10, segments: 2048 });
      const range = { first: 511 * 2048, count: 3 * 2048 };
      const { positions, normals } = await meshOf(engine, range);
      expect(new Set(positions.map(String)).size).toBe(range.count);
      expect(largest(normals.map((normal) => Math.abs(Math.hypot(...normal) - 1)))).toBeLessThan(1e-5);
    },
  );

  test('a boxy shape has neither long facets nor sudden turns', async () => {
    const { engine } = await open(backend, { e1: 0.1, e2: 0.1, hole: 3, segments: 64 });
    const { positions, normals, triangles } = await meshOf(engine);
    // Even steps of the angles would give an edge of 3.2.
    expect(largest(edgesOf(triangles).map(([a, b]) => distance(positions[a], positions[b])))).toBeLessThan(
      1.1,
    );
    expect(largest(edgesOf(triangles).map(([a, b]) => distance(normals[a], normals[b])))).toBeLessThan(0.4);
  });

  test('a crease is shaded sharp, even with four segments', async () => {
    const { engine, canvas } = await open(
      backend,
      { e1: 2, e2: 2, hole: 3, segments: 4, view: 'front' },
      300,
    );
    await engine.renderAt(0);
    const brightness = await brightnessOf(canvas());
    const at = (out) => {
      const [x, y] = project(
        engine.camera.viewProjection,
        [-(3 + out) / 2, (3 + out) / 2, 1 - Math.abs(out)],
        300,
        300,
      );
      return brightness[300 * Math.floor(y) + Math.floor(x)];
    };
    expect(Math.abs(at(0.15) - at(0.7))).toBeLessThan(12);
    expect(Math.abs(at(-0.15) - at(-0.7))).toBeLessThan(12);
    expect(at(0.15) - at(-0.15)).toBeGreaterThan(50);
  });

  test('each view looks along its axis, and turning away from it makes the view free', async () => {
    const { engine } = await open(backend, { segments: 8 });
    const axes = {
      front: [0, 0, 1],
      back: [0, 0, -1],
      top: [0, 1, 0],
      bottom: [0, -1, 0],
      left: [-1, 0, 0],
      right: [1, 0, 0],
    };
    for (const [view, axis] of Object.entries(axes)) {
      await engine.set({ view });
      await engine.renderAt(0);
      const { position, up, viewProjection } = engine.camera;
      expect(distance(unit(position), axis)).toBeLessThan(1e-9);
      expect(Math.hypot(...cross(up, axis))).toBeCloseTo(1, 9);
      expect(viewProjection.every(Number.isFinite)).toBe(true);
    }
    engine.orbit = { ...engine.orbit, zoom: 2 };
    expect(engine.params.view).toBe('right');
    engine.orbit = { ...engine.orbit, yaw: 80 };
    expect([engine.params.view, engine.orbit.yaw]).toEqual(['free', 80]);
  });

  test('only a change of shape builds', async () => {
    const { engine } = await open(backend, { segments: 8 });
    const [{ builds }, positions] = [engine.stats, await engine.read('positions')];
    for (const changes of [{ texture: 'wood' }, { rotateX: 30, moveY: 2 }, { view: 'flyby' }])
      await engine.set(changes);
    await engine.renderAt(3);
    expect([engine.stats.builds, await engine.read('positions')]).toEqual([builds, positions]);
    await engine.set({ e1: 1.5 });
    expect(engine.stats.builds).toBe(builds + 1);
  });

  test.each(['marble', 'wood'])(
    '%s shows, and does not shimmer when it is finer than a pixel',
    async (texture) => {
      const { engine, canvas } = await open(
        backend,
        { segments: 32, view: 'front', texture, octaves: 8 },
        200,
      );
      const flicker = async (changes) => {
        const pictures = [];
        for (const moveX of [0, 0.02]) {
          await engine.set({ ...changes, moveX });
          await engine.renderAt(0);
          pictures.push(await pixelsOf(canvas()));
        }
        return mean(differences(...pictures));
      };
      const coarse = await flicker({});
      expect(coarse).toBeGreaterThan(await flicker({ octaves: 1, textureScale: 0.05 }));
      expect(await flicker({ octaves: 8, textureScale: 10 })).toBeLessThan(coarse);
    },
  );
});

test('the back ends make and draw the same sculpture', async () => {
  const results = [];
  for (const backend of BACKENDS) {
    const { engine, canvas } = await open(backend, { view: 'flyby', texture: 'marble', segments: 50 }, 200);
    await engine.renderAt(4);
    results.push({ positions: await engine.read('positions'), pixels: await pixelsOf(canvas()) });
  }
  expect(largest(differences(...results.map(({ positions }) => positions)))).toBeLessThan(1e-4);
  expect(mean(differences(...results.map(({ pixels }) => pixels)))).toBeLessThan(0.25);
});
