import { describe, expect, test } from 'vitest';
import { mat4n } from 'wgpu-matrix';
import { squareLayer } from '../support/pictures.js';
import { BACKENDS, differences, largest, mean, sum } from './harness.js';
import { drawWheel, toLight } from './wheel.js';

const onRim = (turns, radius = 1.5) =>
  [Math.cos, Math.sin, () => 0].map((f) => radius * f(2 * Math.PI * turns));
const steps = (from, to, count) =>
  Array.from({ length: count }, (_, i) => from + ((to - from) * i) / (count - 1));
const CIRCLING = {
  cloud: { trail: 0.8 },
  motion: { radius: 1.5, rate: 1 },
  look: { exposure: -1 },
  time: 3.9,
};

describe.each(BACKENDS)('%s', (backend) => {
  test('a trail is an unbroken, antialiased curve that fades with the square of its age', async () => {
    const { lit, onScreen } = await drawWheel(backend, CIRCLING);
    const radius = onScreen(onRim(0))[0] - 64;
    expect(largest(lit.map(({ x, y }) => Math.abs(Math.hypot(x - 64, y - 64) - radius)))).toBeLessThan(3);

    const samples = steps(0.03, 0.55, 150).map((age) => {
      const [atX, atY] = onScreen(onRim(0.9 - age));
      const near = lit.map(({ x, y, level }) => ({
        light: toLight(level) * Math.exp(-((x - atX) ** 2 + (y - atY) ** 2) / 8),
        offCurve: Math.hypot(x - 64, y - 64) - radius,
      }));
      const light = sum(near.map(({ light }) => light));
      return {
        light: light / (1 - age / 0.8) ** 2,
        offCurve: sum(near.map((p) => p.light * p.offCurve)) / light,
      };
    });
    const typical = mean(samples.map(({ light }) => light));
    expect(largest(samples.map(({ light }) => Math.abs(light / typical - 1)))).toBeLessThan(0.15);
    // A line of whole pixels would be up to half a pixel off.
    expect(largest(samples.map(({ offCurve }) => Math.abs(offCurve)))).toBeLessThan(0.12);
  });

  test('a hundred times closer, it is still one line, on the curve', async () => {
    const [x, y] = onRim(0.8);
    const { lit, colourAt, onScreen } = await drawWheel(backend, { ...CIRCLING, orbit: { zoom: 100, x, y } });
    for (const turns of steps(0.7985, 0.8015, 200))
      expect(colourAt(...onScreen(onRim(turns)))[1]).toBeGreaterThan(80);
    expect(lit.length).toBeLessThan(128 * 7);
  });

  test('a trail that passes behind the camera is cut there, and not thrown across the picture', async () => {
    const motion = { radius: 1.5, rate: 1, isLevel: true, centre: [0, -0.1, 0] };
    const { lit, colourAt, onScreen } = await drawWheel(backend, { ...CIRCLING, motion, orbit: { zoom: 8 } });
    expect(colourAt(...onScreen([0, -0.1, -1.5]))[1]).toBeGreaterThan(80);
    // All of it is below the camera, so what is behind would land above the middle.
    expect(lit.filter(({ y }) => y < 64)).toEqual([]);
  });

  test('a marker that starts again leaves no line back to its start', async () => {
    const motion = { radius: 1.5, rate: 1, turns: 0.5 };
    const { lit } = await drawWheel(backend, { ...CIRCLING, motion, time: 3.1 });
    expect(lit.length).toBeGreaterThan(200);
    expect(lit.filter(({ x, y }) => Math.hypot(x - 64, y - 64) < 35)).toEqual([]);
  });

  test('nor does a fast crowd, whose trails have few links', async () => {
    const motion = { radius: 1.5, rate: 0.8, turns: 0.6 };
    const { lit } = await drawWheel(backend, { cloud: { count: 3000, trail: 5 }, motion, time: 9, side: 32 });
    expect(lit.length).toBeGreaterThan(50);
    expect(lit.filter(({ x, y }) => Math.hypot(x - 16, y - 16) < 7)).toEqual([]);
  });

  test('a cloud that stands still is as bright with a trail as without', async () => {
    const lightOf = async (trail) => {
      const options = { cloud: { count: 2000, trail, area: 1 }, motion: { scatter: [1, 1, 0] }, side: 32 };
      return sum((await drawWheel(backend, options)).lit.map(({ level }) => toLight(level)));
    };
    expect((await lightOf(2)) / (await lightOf(0))).toBeCloseTo(1, 1);
  });

  test('a solid hides the part of a trail that is behind it', async () => {
    const layers = [squareLayer([0, 0, 0], mat4n.translation([0, -1.5, 0.2]))];
    const { colourAt, onScreen } = await drawWheel(backend, { ...CIRCLING, layers });
    expect(colourAt(...onScreen(onRim(0.75)))[1]).toBe(0);
    expect(colourAt(...onScreen(onRim(0.5)))[1]).toBeGreaterThan(40);
  });

  test('when only some markers have trails, they carry the light of all', async () => {
    const lightOf = async (count) => {
      const cloud = { count, trail: 0.25, area: 1 };
      const motion = { radius: 1, rate: 0.5, scatter: [0.5, 0.5, 0] };
      const { lit } = await drawWheel(backend, { cloud, motion, look: { exposure: -3 }, side: 24 });
      return sum(lit.map(({ level }) => toLight(level)));
    };
    // One more than the most that all have a trail.
    expect((await lightOf(2 ** 17 + 1)) / (await lightOf(10_000))).toBeCloseTo(1, 1);
  });
});

test('the back ends draw the same trails in ink', async () => {
  const pictures = [];
  for (const backend of BACKENDS) {
    const motion = { radius: 1, rate: 1, scatter: [1, 1, 1], colour: [0.1, 0, 0.3] };
    const options = { cloud: { count: 40, trail: 0.8 }, motion, background: 'white' };
    pictures.push((await drawWheel(backend, options)).pixels);
  }
  expect(mean(pictures[0])).toBeLessThan(245);
  expect(mean(differences(...pictures))).toBeLessThan(0.25);
});
