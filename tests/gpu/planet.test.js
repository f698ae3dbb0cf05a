import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { planet } from '../../src/scenes/index.ts';
import { chunks, distance, dot, plus, project, scaled, unit } from '../support/reference.js';
import { BACKENDS, borrow, countOf, differences, largest, mean, pixelsOf, start } from './harness.js';
import { crossOf, edgesOf, expectClosed, meshOf } from './mesh.js';

const anySeed = fc.integer({ min: 0, max: 2 ** 32 - 1 });
const anyDisplacement = fc.integer({ min: 1, max: 45 }).map((hundredths) => hundredths / 100);
const radiusOf = (point) => Math.hypot(...point);

const open = (backend, params, size = 16) =>
  borrow(backend, params, { scene: planet, width: size, height: size });

describe.each(BACKENDS)('%s', (backend) => {
  test('every level is a closed, welded surface that faces outward', async () => {
    const { engine } = await open(backend, { kind: 'asteroid', level: 0, displacement: 0.45 });
    expect(await engine.read('indices')).toBeInstanceOf(Uint32Array);
    expect((await meshOf(engine)).positions.map(radiusOf)).toEqual([1, 1, 1, 1, 1, 1]);
    for (let level = 0; level <= 5; level++) {
      await engine.set({ level });
      const mesh = await meshOf(engine);
      expect(new Set(mesh.positions.map(String)).size).toBe(4 ** (level + 1) + 2);
      expect([mesh.positions.length, mesh.triangles.length]).toEqual([4 ** (level + 1) + 2, 8 * 4 ** level]);
      expectClosed(mesh);
      expect(
        mesh.triangles.filter((corners) => dot(crossOf(mesh, corners), mesh.positions[corners[0]]) <= 0),
      ).toEqual([]);
    }
  });

  test('old vertices stay, and each edge gets a new one by the rule', async () => {
    const { engine } = await open(backend, { kind: 'asteroid', level: 0 });
    const bumps = [];
    await fc.assert(
      fc.asyncProperty(
        anySeed,
        anyDisplacement,
        fc.integer({ min: 1, max: 5 }),
        async (seed, displacement, level) => {
          await engine.set({ seed, displacement, level: level - 1 });
          const coarse = await meshOf(engine);
          await engine.set({ level });
          const fine = await meshOf(engine);
          const numbers = new Map(fine.positions.map((point, i) => [String(point), i]));
          const kept = coarse.positions.map((point) => numbers.get(String(point)));
          expect(kept).not.toContain(undefined);

          const neighbours = fine.positions.map(() => []);
          for (const [a, b] of edgesOf(fine.triangles)) neighbours[a].push(b);
          for (const [a, b] of edgesOf(coarse.triangles).filter(([a, b]) => a < b)) {
            const born =
              fine.positions[neighbours[kept[a]].find((vertex) => neighbours[kept[b]].includes(vertex))];
            const ends = [coarse.positions[a], coarse.positions[b]];
            expect(distance(unit(born), unit(plus(...ends)))).toBeLessThan(1e-6);
            bumps.push(((radiusOf(born) - mean(ends.map(radiusOf))) * 2 ** (level - 1)) / displacement);
          }
        },
      ),
      { numRuns: 12 },
    );
    expect(largest(bumps.map(Math.abs))).toBeLessThan(1.001);
    for (const limit of [-0.9, -0.5, 0, 0.5, 0.9]) {
      expect(Math.abs(countOf(bumps, (bump) => bump < limit) / bumps.length - (limit + 1) / 2)).toBeLessThan(
        0.03,
      );
    }
  });

  test('displacement scales the same bumps', async () => {
    const { engine } = await open(backend, { kind: 'asteroid', level: 4, displacement: 0.1 });
    const bumps = async () => (await meshOf(engine)).positions.map((point) => radiusOf(point) - 1);
    const small = await bumps();
    await engine.set({ displacement: 0.4 });
    expect(largest(differences(scaled(small, 4), await bumps()))).toBeLessThan(5e-6);
  });

  test('normals are the area-weighted sums, across seams, at corners and along coasts', async () => {
    const { engine } = await open(backend, { level: 0 });
    const anyKind = fc.constantFrom('earth', 'asteroid');
    await fc.assert(
      fc.asyncProperty(
        anySeed,
        anyDisplacement,
        fc.integer({ min: 0, max: 5 }),
        anyKind,
        async (seed, displacement, level, kind) => {
          await engine.set({ seed, displacement, level, kind });
          const mesh = await meshOf(engine);
          const sums = mesh.positions.map(() => [0, 0, 0]);
          for (const corners of mesh.triangles) {
            for (const vertex of corners) sums[vertex] = plus(sums[vertex], crossOf(mesh, corners));
          }
          expect(largest(sums.map((sum, vertex) => distance(unit(sum), mesh.normals[vertex])))).toBeLessThan(
            2e-5,
          );
        },
      ),
      {
        numRuns: 12,
        examples: [
          [1, 0.3, 0, 'asteroid'],
          [1, 0.3, 1, 'asteroid'],
        ],
      },
    );
  });

  test.each([0.5, 0.98, 1.03, 1.5])(
    'a sea at %d lifts what is below it, and moves no land',
    async (seaLevel) => {
      const { engine } = await open(backend, { kind: 'asteroid', level: 4, seaLevel });
      const dry = (await meshOf(engine)).positions;
      await engine.set({ kind: 'earth' });
      const errors = (await meshOf(engine)).positions.map((point, i) =>
        distance(point, radiusOf(dry[i]) > seaLevel ? dry[i] : scaled(unit(dry[i]), seaLevel)),
      );
      expect(largest(errors)).toBeLessThan(5e-7);
    },
  );

  test('a triangle wholly at sea level is one blue, and a coastal one is land', async () => {
    const { engine, canvas } = await open(backend, { level: 3, seaLevel: 1, lighting: false }, 400);
    await engine.renderAt(0);
    const [mesh, pixels, { position, viewProjection }] = [
      await meshOf(engine),
      await pixelsOf(canvas()),
      engine.camera,
    ];
    const colours = [[], [], [], []];
    for (const corners of mesh.triangles) {
      const points = corners.map((vertex) => mesh.positions[vertex]);
      const centre = scaled(
        points.reduce((sum, point) => plus(sum, point)),
        1 / 3,
      );
      if (dot(unit(centre), unit(position)) < 0.75) continue;
      const [x, y] = project(viewProjection, centre, 400, 400).map(Math.floor);
      colours[countOf(points, (point) => radiusOf(point) > 1 + 1e-6)].push([
        ...pixels.slice(4 * (400 * y + x)).slice(0, 3),
      ]);
    }
    const isBlue = ([red, green, blue]) => blue > 1.5 * green && green > red;
    expect(new Set(colours[0].map(String)).size).toBe(1);
    expect(isBlue(colours[0][0])).toBe(true);
    expect(colours[1].length).toBeGreaterThan(2);
    expect(colours.slice(1).flat().filter(isBlue)).toEqual([]);
  });

  test('only a change of shape builds, and it allocates nothing at the same level', async () => {
    const { engine, canvas } = await open(backend, { level: 3 }, 96);
    await engine.renderAt(0);
    const { builds } = engine.stats;
    for (const changes of [
      { sunAzimuth: 60 },
      { sunElevation: -40 },
      { shading: 'faceted' },
      { colour: 'solid' },
      { colour: 'triangle' },
      { lighting: false },
      { colour: 'normal' },
      { wireframe: true },
    ]) {
      const before = await pixelsOf(canvas());
      await engine.set(changes);
      await engine.renderAt(0);
      expect(mean(differences(before, await pixelsOf(canvas()))), JSON.stringify(changes)).toBeGreaterThan(
        0.1,
      );
    }
    engine.orbit = { ...engine.orbit, yaw: 100 };
    await engine.renderAt(50);
    expect(engine.stats.builds).toBe(builds);

    const spies = [GPUDevice, WebGL2RenderingContext].map(({ prototype }) =>
      vi.spyOn(prototype, 'createTexture'),
    );
    for (const changes of [{ seed: 9 }, { displacement: 0.2 }, { seaLevel: 0.97 }]) await engine.set(changes);
    expect(engine.stats.builds).toBe(builds + 3);
    expect(spies.flatMap((spy) => spy.mock.calls)).toEqual([]);
  });

  test('level 11 can be had, and level 12 is refused', async () => {
    const { engine, element } = await open(backend, { kind: 'asteroid', level: 1 });
    const poles = await engine.read('positions', { count: 2 });
    element.hidden = true;
    await engine.renderAt(0);
    await engine.set({ level: 11 });
    await expect(engine.set({ level: 12 })).rejects.toThrow('level must be a whole number from 0 to 11');
    await expect(engine.set({ displacement: 0.5 })).rejects.toThrow('from 0 to 0.45');
    expect(await engine.read('positions', { count: 2 })).toEqual(poles);

    const corners = [...(await engine.read('indices', { first: 8 * 4 ** 11 - 1 }))];
    const read = (name) =>
      Promise.all(corners.map(async (first) => [...(await engine.read(name, { first, count: 1 }))]));
    const [positions, normals] = [await read('positions'), await read('normals')];
    expect(distance(positions[0], positions[1])).toBeLessThan(2e-3);
    expect(dot(unit(crossOf({ positions }, [0, 1, 2])), normals[0])).toBeGreaterThan(0.9);
  });
});

test('a level that this GPU cannot hold is refused with its limit, and the planet stays', async () => {
  const { getParameter, MAX_TEXTURE_SIZE } = WebGL2RenderingContext.prototype;
  vi.spyOn(WebGL2RenderingContext.prototype, 'getParameter').mockImplementation(function (name) {
    return name === MAX_TEXTURE_SIZE ? 4096 : getParameter.call(this, name);
  });
  const { engine } = await start('webgl2', { level: 2 }, { scene: planet });
  const before = await engine.read('positions');
  await expect(engine.set({ level: 11 })).rejects.toThrow("this GPU's limit is 4,096");
  expect([engine.params.level, await engine.read('positions')]).toEqual([2, before]);
});

test('nearly every seed has both land and sea, and no place is always one or the other', async () => {
  const { engine } = await open('webgpu', { level: 3 });
  const radii = [];
  for (let seed = 0; seed < 100; seed++) {
    await engine.set({ seed });
    radii.push(chunks(await engine.read('positions'), 3).map(radiusOf));
  }
  const landShare = (values) => mean(values.map((radius) => Number(radius > engine.params.seaLevel + 1e-6)));
  expect(countOf(radii.map(landShare), (share) => share > 0.15 && share < 0.85)).toBeGreaterThanOrEqual(90);
  expect(largest(radii[0].map((_, vertex) => landShare(radii.map((planet) => planet[vertex]))))).toBeLessThan(
    0.65,
  );
});

test.each(['earth', 'asteroid'])('the back ends make and draw the same %s', async (kind) => {
  const results = [];
  for (const backend of BACKENDS) {
    const { engine, canvas } = await open(backend, { kind, level: 5, seed: 12 }, 200);
    await engine.renderAt(30);
    results.push({ positions: await engine.read('positions'), pixels: await pixelsOf(canvas()) });
  }
  expect(largest(differences(...results.map(({ positions }) => positions)))).toBeLessThan(2e-6);
  expect(mean(differences(...results.map(({ pixels }) => pixels)))).toBeLessThan(0.25);
});
