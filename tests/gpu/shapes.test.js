import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createShape } from '../../src/index.ts';
import { shapes } from '../../src/scenes/index.ts';
import { flightAt, progressAt } from '../support/flight-reference.js';
import { chunks, distance } from '../support/reference.js';
import {
  BACKENDS,
  borrow,
  countOf,
  differences,
  largest,
  mean,
  NO_BLOOM,
  pixelsOf,
  start,
  sum,
} from './harness.js';

async function drawn(width, height, paint) {
  const canvas = new OffscreenCanvas(width, height);
  paint(canvas.getContext('2d'));
  return createShape(await canvas.convertToBlob());
}

let ring;
let flag;
beforeAll(async () => {
  // Black, from a radius of a half to 1.
  ring = await drawn(900, 900, (context) => {
    context.arc(450, 450, 300, 0, 2 * Math.PI);
    context.lineWidth = 200;
    context.stroke();
  });
  // Four times as wide as it is high.
  flag = await drawn(900, 300, (context) => {
    for (const [i, colour] of ['#c81e28', '#1450b4'].entries()) {
      context.fillStyle = colour;
      context.fillRect(50 + 400 * i, 50, 400, 200);
    }
  });
});

const quantile = (values, share) => Float64Array.from(values).sort()[Math.floor(share * values.length)];
const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

async function show(backend, params, options) {
  const all = { targets: [ring, flag], count: 20_000, wander: 0, ...params };
  const lent = await borrow(backend, all, { scene: shapes, ...options });
  const { engine } = lent;
  const at = async (changes, time = 0) => {
    await engine.set(changes);
    engine.time = time;
    return chunks(await engine.read('positions'), 3);
  };
  return { ...lent, at };
}

const gaps = (a, b) => a.map((place, i) => distance(place, b[i]));

describe.each(BACKENDS)('%s', (backend) => {
  test('at rest any count fills a ring evenly, up to its edges and not past them, and it stirs', async () => {
    const { at } = await show(backend);
    for (const count of [1000, 60_000]) {
      const places = await at({ count });
      const radii = places.map(([x, y]) => Math.hypot(x, y));
      expect([quantile(radii, 0), largest(radii)].map((radius) => radius.toFixed(2))).toEqual([
        '0.50',
        '1.00',
      ]);
      // Eight sectors of three bands, all of one area. Random places would miss by about twice as much.
      const bins = new Float64Array(24);
      for (const [i, [x, y]] of places.entries()) {
        const band = Math.min(Math.max(Math.floor(4 * (radii[i] ** 2 - 0.25)), 0), 2);
        bins[3 * (Math.floor((4 * Math.atan2(y, x)) / Math.PI + 8) % 8) + band]++;
      }
      expect(largest(bins.map((hits) => Math.abs(hits - count / 24)))).toBeLessThan(Math.sqrt(count / 24));
    }
    const still = await at({ count: 5000 });
    expect(largest(gaps(await at({}, 1.5), still))).toBe(0);
    const [early, late] = [await at({ wander: 1 }, 0.2), await at({}, 1.5)];
    expect(mean(gaps(early, late))).toBeGreaterThan(0.002);
    expect(largest(gaps(late, still))).toBeLessThan(0.007);
  });

  test('markers fly as the float64 reference does, within their own handles', async () => {
    const { at } = await show(backend, { count: 8192, swirl: 0.3 });
    const [from, to] = [await at({ morph: 0 }), await at({ morph: 1 })];
    for (const morph of [0.3, 0.5, 0.75]) {
      const wanted = from.map((place, i) =>
        flightAt(place, to[i], progressAt(place, ring.radii, morph), 0.3),
      );
      const errors = gaps(await at({ morph }), wanted);
      expect(quantile(errors, 0.5)).toBeLessThan(0.015);
      expect(quantile(errors, 0.99)).toBeLessThan(0.07);
    }
    const aside = async (swirl) =>
      (await at({ morph: 0.5, swirl })).map(
        (place, i) => distance(from[i], place) + distance(place, to[i]) - distance(from[i], to[i]),
      );
    expect(quantile(await aside(1), 0.5)).toBeGreaterThan(0.3);
    expect(largest(await aside(0))).toBeLessThan(0.01);
  });

  test('morph is exact in both directions and has no jumps, and the clock holds, flies and loops', async () => {
    const { at } = await show(backend, { count: 4096, hold: 2, flight: 4 });
    const stops = [0, 0.25, 0.5, 1, 1.5];
    const forward = [];
    for (const morph of stops) forward.push(await at({ morph }, 7 * morph));
    for (const [i, morph] of [...stops.entries()].reverse())
      expect(largest(gaps(await at({ morph }), forward[i]))).toBe(0);
    for (const [i, morph] of stops.entries()) {
      const before = await at({ morph: (morph + 1.9999) % 2 });
      expect(largest(gaps(before, forward[i]))).toBeLessThan(0.02);
    }
    const aYear = 12 * 2_628_000;
    const byTime = { 1.9: 0, 3: 1, 4: 2, 6: 3, 7.9: 3, 10: 4, 12: 0, [aYear + 3]: 1 };
    for (const [time, stop] of Object.entries(byTime))
      expect(largest(gaps(await at({ morph: null }, Number(time)), forward[stop]))).toBeLessThan(1e-3);
  });

  test.each([
    [400, 60],
    [90, 240],
  ])('each shape fits %d×%d, and nearly fills it', async (width, height) => {
    const { engine } = await show(backend, {}, { width, height });
    for (const morph of [0, 1]) {
      await engine.set({ morph });
      await engine.renderAt(0);
      const hits = await engine.read('hits');
      expect(sum(hits)).toBe(20_000);
      const lit = [...hits.keys()].filter((pixel) => hits[pixel] > 0);
      const span = (places) => largest(places) - quantile(places, 0);
      const across = span(lit.map((pixel) => pixel % width)) / width;
      const down = span(lit.map((pixel) => Math.floor(pixel / width))) / height;
      expect(Math.max(across, down)).toBeGreaterThan(0.78);
      expect(Math.max(across, down)).toBeLessThan(0.88);
    }
  });

  test('a shape keeps its colours, unless a palette is chosen or they would vanish', async () => {
    const { engine, canvas } = await show(backend, { count: 100_000, morph: 1 }, { width: 120, height: 60 });
    const colourAt = async (x, y = 30) => {
      await engine.renderAt(0);
      const start = 4 * (120 * y + x);
      return (await pixelsOf(canvas())).slice(start, start + 3);
    };
    const expectColour = async (x, wanted) =>
      expect(largest(differences(await colourAt(x), wanted))).toBeLessThan(6);
    engine.background = 'white';
    await expectColour(30, [0xc8, 0x1e, 0x28]);
    await expectColour(90, [0x14, 0x50, 0xb4]);
    await engine.setLook({ palette: ['#10a050'] });
    await expectColour(30, [0x10, 0xa0, 0x50]);
    await engine.set({ colours: 'own' });
    await expectColour(30, [0xc8, 0x1e, 0x28]);
    await engine.set({ morph: 0 });
    await expectColour(41, [0, 0, 0]);
    engine.background = null;
    const [red, green] = await colourAt(41);
    expect(green).toBeGreaterThan(Math.max(100, red + 50));
  });

  test('markers part round the pointer and settle again, and neither an export nor renderAt sees it', async () => {
    const params = { targets: [flag], count: 20_000, wander: 0 };
    const { engine, canvas } = await start(backend, params, { scene: shapes, ...NO_BLOOM });
    await engine.renderAt(0);
    const [still, picture] = [await engine.read('positions'), await bytesOf(await engine.export('png'))];
    const { left, top } = canvas().getBoundingClientRect();
    const send = (type) =>
      canvas().dispatchEvent(
        new PointerEvent(type, { clientX: left + 220, clientY: top + 80, isPrimary: true }),
      );
    const hitsNear = async (x, y) =>
      sum((await engine.read('hits')).filter((_, i) => Math.hypot((i % 320) - x, i / 320 - y) < 10));
    const [full, elsewhere] = [await hitsNear(220, 80), await hitsNear(100, 80)];
    expect(full).toBeGreaterThan(300);

    await expect.poll(() => send('pointermove') && hitsNear(220, 80)).toBeLessThan(full / 10);
    expect(await hitsNear(100, 80)).toBe(elsewhere);
    expect(largest(differences(await bytesOf(await engine.export('png')), picture))).toBe(0);
    send('pointerout');
    await expect.poll(async () => largest(differences(await engine.read('positions'), still))).toBe(0);

    await expect.poll(() => send('pointermove') && hitsNear(220, 80)).toBeLessThan(full / 10);
    await engine.renderAt(0);
    expect(await hitsNear(220, 80)).toBe(full);
    send('pointerout');
  });
});

test('more markers than cells make it finer, and leave no pattern', async () => {
  const { engine } = await show('webgpu', { targets: [flag] }, { width: 64, height: 64 });
  // A cell is then about two pixels wide.
  engine.orbit = { ...engine.orbit, zoom: 30, x: 0.3 };
  for (const count of [4e6, 16e6]) {
    await engine.set({ count });
    await engine.renderAt(0);
    const hits = await engine.read('hits');
    const average = mean(hits);
    // At most what chance alone gives.
    expect(mean(Array.from(hits, (value) => (value - average) ** 2))).toBeLessThan(1.1 * average);
    expect(countOf(hits, (value) => value === 0) / hits.length).toBeLessThan(2 * Math.exp(-average) + 1e-3);
  }
});

test('a pale shape has no coloured grain, also past a million markers', async () => {
  const pale = await drawn(400, 200, (context) => {
    context.fillStyle = '#ccc';
    context.fillRect(50, 50, 300, 100);
  });
  const { engine, canvas } = await show(
    'webgpu',
    { targets: [pale], count: 1_100_000 },
    { width: 64, height: 64 },
  );
  // This leaves a few markers in each pixel.
  engine.orbit = { ...engine.orbit, zoom: 12 };
  await engine.renderAt(0);
  const pixels = chunks(await pixelsOf(canvas()), 4);
  expect(mean(pixels.map(([red]) => red))).toBeGreaterThan(120);
  expect(largest(pixels.map(([red, green]) => Math.abs(red - green)))).toBeLessThan(6);
});

test('with reduced motion it rests, also under the pointer', async () => {
  const { matchMedia } = window;
  const spy = vi
    .spyOn(window, 'matchMedia')
    .mockImplementation((query) => matchMedia(query.includes('reduce') ? 'all' : query));
  onTestFinished(() => spy.mockRestore());
  const { engine, canvas } = await start('webgpu', { targets: [flag], count: 1000 }, { scene: shapes });
  await engine.loadingPointer;
  const still = await engine.read('positions');
  const { left, top } = canvas().getBoundingClientRect();
  canvas().dispatchEvent(
    new PointerEvent('pointermove', { clientX: left + 160, clientY: top + 90, isPrimary: true }),
  );
  onTestFinished(() => void document.dispatchEvent(new PointerEvent('pointerout', { isPrimary: true })));
  expect(largest(differences(await engine.read('positions'), still))).toBe(0);
});

test('words are drawn again when their web font comes', async () => {
  const files = import.meta.glob('../../node_modules/playwright-core/lib/vite/recorder/assets/*.ttf', {
    query: '?url',
    import: 'default',
    eager: true,
    exhaustive: true,
  });
  const face = new FontFace('Icons', `url(${Object.values(files)[0]})`);
  document.fonts.add(face);
  onTestFinished(() => void document.fonts.delete(face));
  const { engine } = await show('webgpu', { count: 100 });
  const words = { text: '\uea60\uea60', font: 'Icons' };
  const setting = engine.set({ targets: null, ...words });
  const [fallback] = engine.details.shapes;
  await setting;
  await face.loaded;
  const { area } = await createShape(words);
  expect(fallback.area).not.toBe(area);
  await expect.poll(() => engine.details.shapes[0].area).toBe(area);
});

test('what cannot be formed is refused with the reason, and the old shape stays', async () => {
  const { engine } = await show('webgpu', { targets: null, text: 'ONE|TWO\\nLINES|' });
  expect(engine.details.shapes.map(({ name }) => name)).toEqual(['ONE', 'TWO\nLINES']);
  const before = await engine.read('positions');
  for (const [changes, reason] of [
    [{ text: '' }, 'text is empty or blank'],
    [{ text: ' | ' }, 'text is empty or blank'],
    [{ text: '\u200b' }, 'blank'],
    [{ text: 'A|'.repeat(65) }, 'text can have 64 shapes, not 65'],
    [{ targets: ring }, 'targets must be a list'],
    [{ targets: [ring, Promise.resolve(flag)] }, 'targets[1] is not a shape. Await createShape'],
    [{ morph: -1 }, 'morph must be a number from 0 to 64'],
  ])
    await expect(engine.set(changes)).rejects.toThrow(reason);
  expect(largest(differences(await engine.read('positions'), before))).toBe(0);

  const { builds } = engine.stats;
  await engine.set({ morph: 0.4, count: 100 });
  expect(engine.stats.builds).toBe(builds);
});
