import { describe, expect, test, vi } from 'vitest';
import { pileLayer, sceneWith } from '../support/pictures.js';
import { chunks, project } from '../support/reference.js';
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

/** How many markers the GPU put in another pixel than float64 does. */
async function misplaced(engine, { width, height }) {
  const surplus = Int32Array.from(await engine.read('hits'));
  expect(surplus).toHaveLength(width * height);
  const positions = await engine.read('positions');
  const { viewProjection } = engine.camera;
  let inView = 0;
  for (let i = 0; i < positions.length; i += 3) {
    const [x, y] = project(viewProjection, positions.subarray(i, i + 3), width, height) ?? [-1, -1];
    if (x < 0 || x >= width || y < 0 || y >= height) continue;
    surplus[Math.floor(y) * width + Math.floor(x)]--;
    inView++;
  }
  return { inView, wrong: sum(surplus.map(Math.abs)) / 2 };
}

describe.each(BACKENDS)('%s', (backend) => {
  test.each([1, 4097, 150_000, 1_200_000])(
    'each of %d markers is counted in the pixel it projects to',
    async (count) => {
      const { engine, canvas } = await borrow(backend, { count, style: 'glow' }, { width: 301, height: 173 });
      await engine.renderAt(5.5);
      expect(sum(await engine.read('hits'))).toBe(count);
      // Only a marker within float32 rounding of a pixel's edge may differ.
      expect((await misplaced(engine, canvas())).wrong).toBeLessThanOrEqual(count * 3e-4);
    },
  );

  test('from inside the cloud, markers behind the camera or off the edge are not counted', async () => {
    const { engine, canvas } = await borrow(backend, { count: 200_000, flocks: 0 });
    engine.orbit = { ...engine.orbit, zoom: 20, x: 0.3 };
    await engine.renderAt(1);
    const { inView, wrong } = await misplaced(engine, canvas());
    expect(inView).toBeGreaterThan(1000);
    expect(inView).toBeLessThan(50_000);
    expect(wrong).toBeLessThan(10);
  });

  test('one counter counts past 2^24 exactly, in no more memory than a small cloud', async () => {
    const { engine, canvas } = await borrow(
      backend,
      {},
      { scene: sceneWith(pileLayer(5000)), width: 1, height: 1 },
    );
    const { gpuBytes } = engine.stats;
    // They are all red, so one float would have to hold them, and it stalls at 2^24.
    const count = backend === 'webgpu' ? 200_000_001 : 2 ** 24 + 1001;
    await engine.show(sceneWith(pileLayer(count)));
    await engine.renderAt(1);
    expect([...(await engine.read('hits'))]).toEqual([count]);
    expect(engine.stats.gpuBytes).toBeLessThanOrEqual(gpuBytes);
    expect((await brightnessOf(canvas()))[0]).toBeGreaterThan(60);
  });

  test('a picture too big for one set of counters is tiled, and every marker lands', async () => {
    const { engine, canvas } = await borrow(
      backend,
      { count: 100_000, flocks: 0 },
      { width: 4100, height: 2051 },
    );
    await engine.renderAt(2);
    const brightness = await brightnessOf(canvas());
    const row = (y) => mean(brightness.subarray(y * 4100, (y + 1) * 4100));
    expect(Math.abs(row(1025) / row(1026) - 1)).toBeLessThan(0.1);
    const { inView, wrong } = await misplaced(engine, canvas());
    expect(inView).toBe(100_000);
    expect(wrong).toBeLessThan(300);
  });

  test('exposure follows the count', async () => {
    const { engine, canvas } = await borrow(backend, { style: 'glow' });
    const levels = [];
    for (const count of [1000, 100_000, 2_000_000]) {
      await engine.set({ count });
      await engine.renderAt(12);
      const brightness = await brightnessOf(canvas());
      expect(largest(brightness)).toBeGreaterThan(200);
      expect(countOf(brightness, (value) => value > 250) / brightness.length).toBeLessThan(0.01);
      levels.push(mean(brightness));
    }
    expect(levels[2] / levels[1]).toBeCloseTo(1, 1);
    expect(levels[0] / levels[1]).toBeGreaterThan(0.6);
  });

  test('colours stay the same when markers go from three counters to one', async () => {
    const { engine, canvas } = await borrow(
      backend,
      { count: 2 ** 20, flocks: 2 },
      { width: 64, height: 36 },
    );
    await engine.renderAt(3);
    const shared = await pixelsOf(canvas());
    await engine.set({ count: 2 ** 20 + 1 });
    await engine.renderAt(3);
    expect(mean(differences(shared, await pixelsOf(canvas())))).toBeLessThan(0.5);
  });

  test.each([
    [8, 1],
    [8, 2],
    [20, 1.5],
  ])('a marker of size %d at pixel ratio %d is a round spot that wide', async (size, ratio) => {
    vi.spyOn(window, 'devicePixelRatio', 'get').mockReturnValue(ratio);
    const { engine, canvas } = await borrow(backend, { mode: 'marker', style: 'glow', size });
    await engine.renderAt(1);
    expect([canvas().width, canvas().height]).toEqual([320 * ratio, 180 * ratio]);
    const lit = countOf(await brightnessOf(canvas()), (value) => value > 160);
    expect(Math.abs(Math.sqrt((4 * lit) / Math.PI) / (size * ratio) - 1)).toBeLessThan(0.2);
  });

  test.each(['glow', 'solid'])(
    'a %s trail lies where the marker was, fades, and owes nothing to earlier frames',
    async (style) => {
      const { engine, canvas } = await borrow(
        backend,
        { mode: 'marker', style, trail: 1, size: 3 },
        { width: 640, height: 360 },
      );
      await engine.renderAt(2.9);
      const first = await brightnessOf(canvas());
      const levels = [];
      for (const time of [2.6, 2.3, 1.5]) {
        engine.time = time;
        const [x, y] = project(engine.camera.viewProjection, await engine.read('positions'), 640, 360);
        levels.push(first[Math.floor(y) * 640 + Math.floor(x)]);
      }
      expect(levels[0]).toBeGreaterThan(levels[1] + 20);
      expect(levels[1]).toBeGreaterThan(levels[2] + 10);
      await engine.renderAt(2.9);
      expect(largest(differences(first, await brightnessOf(canvas())))).toBe(0);
    },
  );

  test('a solid marker points along its motion', async () => {
    const { engine, canvas } = await borrow(
      backend,
      { mode: 'marker', size: 4 },
      { width: 400, height: 400 },
    );
    const onScreen = async (time) => {
      await engine.renderAt(time);
      return project(engine.camera.viewProjection, await engine.read('positions'), 400, 400);
    };
    const [ahead, here] = [await onScreen(2.51), await onScreen(2.5)];
    const heading = Math.atan2(ahead[1] - here[1], ahead[0] - here[0]);
    const lit = [...(await brightnessOf(canvas()))].flatMap((value, i) =>
      value > 60 ? [[(i % 400) - here[0], i / 400 - here[1]]] : [],
    );
    const along = lit.map(([x, y]) => x * Math.cos(heading) + y * Math.sin(heading));
    const across = lit.map(([x, y]) => y * Math.cos(heading) - x * Math.sin(heading));
    // The nose is a single point on the line of flight, and the bulk is behind the centre.
    expect(Math.abs(across[along.indexOf(largest(along))])).toBeLessThan(2);
    expect(largest(along)).toBeGreaterThan(10);
    expect(mean(along)).toBeLessThan(0);
  });

  test('controls mode adds a ball at each control point', async () => {
    const { engine, canvas } = await borrow(backend, { mode: 'controls' }, { width: 640, height: 360 });
    const levels = async (mode) => {
      await engine.set({ mode });
      await engine.renderAt(2.5);
      const brightness = await brightnessOf(canvas());
      return chunks(await engine.read('controlPoints'), 3)
        .map((point) => project(engine.camera.viewProjection, point, 640, 360))
        .map(([x, y]) => brightness[Math.floor(y) * 640 + Math.floor(x)]);
    };
    expect(Math.min(...(await levels('controls')))).toBeGreaterThan(120);
    expect(Math.max(...(await levels('marker')))).toBeLessThan(30);
  });
});

test.each([
  { count: 50_000 },
  { count: 1_100_000, flocks: 3 },
  { count: 200, style: 'glow', trail: 0.5, size: 4 },
  { count: 500, trail: 0.3 },
  { mode: 'controls' },
])('both back ends draw the same asymmetric picture for %o', async (params) => {
  const pictures = [];
  for (const backend of BACKENDS) {
    const { engine, canvas } = await borrow(backend, params);
    await engine.renderAt(7.3);
    pictures.push(await pixelsOf(canvas()));
  }
  const upsideDown = chunks(pictures[1], 320 * 4)
    .reverse()
    .flat();
  const mismatch = mean(differences(...pictures));
  expect(mismatch).toBeLessThan(0.25);
  expect(mean(differences(pictures[0], upsideDown))).toBeGreaterThan(Math.max(10 * mismatch, 1));
});
