import { describe, expect, test } from 'vitest';
import { vec3n } from 'wgpu-matrix';
import clock from '../shaders/clock.wgsl?kernel';
import doubled from '../shaders/doubled.wgsl?kernel';
import { closeToAll } from '../support/matchers.js';
import { sceneWith, tablePicture } from '../support/pictures.js';
import { chunks, distance } from '../support/reference.js';
import { BACKENDS, borrow, differences, largest, mean, pixelsOf, sum } from './harness.js';
import { decode, drawWheel, toLight } from './wheel.js';

const deviation = (values) => Math.sqrt(mean(values.map((value) => value ** 2)) - mean(values) ** 2);

describe.each(BACKENDS)('%s', (backend) => {
  test.each([1, 0.5])(
    'with the focus at %d, a marker is a flat disc as wide as a thin lens makes it',
    async (focus) => {
      const look = { aperture: 0.5, focus };
      const { engine, lit, colourAt } = await drawWheel(backend, { motion: { centre: [0, 0, 2.5] }, look });
      const away = engine.camera.position[2];
      const focalLength = 64 / Math.tan((17.5 * Math.PI) / 180);
      const radius = 0.5 * 0.16 * away * focalLength * Math.abs(1 / (away - 2.5) - 1 / (focus * away));
      const middle = toLight(colourAt(64, 64)[1]);
      const disc = lit.filter(({ level }) => toLight(level) > middle / 2);
      expect(Math.abs(Math.sqrt(disc.length / Math.PI) - radius)).toBeLessThan(0.5);
      const inner = lit
        .filter(({ x, y }) => Math.hypot(x - 64, y - 64) < radius - 2)
        .map(({ level }) => level);
      expect(deviation(inner) / mean(inner)).toBeLessThan(0.1);
      expect(sum(await engine.read('hits'))).toBe(1);
    },
  );

  test('a marker at the focus stays sharp', async () => {
    const { lit } = await drawWheel(backend, { look: { aperture: 1 } });
    expect(largest(lit.map(({ x, y }) => Math.hypot(x - 64, y - 64)))).toBeLessThan(3);
  });

  test('an open shutter smears a marker evenly over just its last moments', async () => {
    const options = { motion: { radius: 1.5, rate: 1 }, look: { shutter: 0.25 }, time: 3.5 };
    const { lit } = await drawWheel(backend, options);
    const lightByAge = new Array(20).fill(0);
    for (const { x, y, level } of lit) {
      const age = 0.5 - Math.atan2(64 - y, x - 64) / (2 * Math.PI);
      lightByAge[Math.floor(20 * ((age + 1) % 1))] += toLight(level);
    }
    const shares = lightByAge.map((light) => light / sum(lightByAge));
    expect(
      largest(
        differences(
          shares,
          shares.map((_, i) => (i < 5 ? 0.2 : 0)),
        ),
      ),
    ).toBeLessThan(0.02);
  });

  test('a turning camera goes round its target, and blurs what stands still', async () => {
    const options = { motion: { centre: [0, 0, 1.5] }, look: { spin: 8, shutter: 0.5 }, time: 8 };
    const { engine, lit } = await drawWheel(backend, options);
    const xs = lit.map(({ x }) => x);
    expect(Math.max(...xs) - Math.min(...xs)).toBeGreaterThan(15);
    const away = vec3n.length(engine.camera.position);
    await engine.renderAt(8002);
    expect(engine.camera.position).toEqual(closeToAll([away, 0, 0]));
  });

  test('samples take the grain out of an endless cloud, and keep its brightness', async () => {
    const cloud = { count: 10_000, area: 1, isEndless: true };
    const { engine } = await drawWheel(backend, { cloud, motion: { scatter: [1, 1, 0] } });
    const lightWith = async (samples) =>
      chunks(await decode(await engine.export('png', { samples })), 4)
        .filter((_, i) => Math.hypot((i % 128) - 64, (i >> 7) - 64) < 25)
        .map(([, green]) => toLight(green));
    const [live, fine] = [await lightWith(1), await lightWith(25)];
    expect(mean(fine) / mean(live)).toBeCloseTo(1, 1);
    expect(deviation(fine) / deviation(live)).toBeCloseTo(1 / 5, 1);
  });

  test('a kernel that uses the frame follows the time, as does a table that reads it', async () => {
    const source = { width: 1, height: 1, shader: clock };
    const scene = sceneWith(tablePicture({ width: 1, height: 1, shader: doubled, tables: { source } }));
    const { engine } = await borrow(backend, {}, { scene });
    for (const time of [1.5, 7.25]) {
      engine.time = time;
      expect((await engine.read('records'))[0]).toBe(2 * time);
    }
  });

  test.each([{}, { flocks: 0 }, { mode: 'orbit', level: 0 }, { mode: 'stream' }])(
    'the swarm %o repeats after its loop, and has no jump at the seam',
    async (params) => {
      const { engine, element } = await borrow(backend, { ...params, count: 300, loop: 7 });
      element.hidden = true;
      const at = (time) => {
        engine.time = time;
        return engine.read('positions');
      };
      const moved = (a, b) =>
        largest(chunks(a, 3).map((point, i) => distance(point, b.slice(3 * i, 3 * i + 3))));
      for (const time of [0, 2.625, 6.875]) {
        expect(await at(time + 7)).toEqual(await at(time));
        expect(await at(time + 7e8)).toEqual(await at(time));
      }
      expect(moved(await at(0), await at(3.5))).toBeGreaterThan(0.5);
      const step = async (time) => moved(await at(time - 0.005), await at(time + 0.005));
      expect(await step(7)).toBeLessThan(2 * (await step(3.5)));
    },
  );

  test('a looping picture is the same a loop later, with trails, a lens and a shutter', async () => {
    const look = { aperture: 0.3, shutter: 0.1, spin: 4 };
    const params = { count: 100, flocks: 0, style: 'glow', trail: 1, loop: 4 };
    const { engine, canvas } = await borrow(backend, params, { look, width: 96, height: 54 });
    await engine.renderAt(0);
    const first = await pixelsOf(canvas());
    await engine.renderAt(4);
    expect(largest(differences(first, await pixelsOf(canvas())))).toBeLessThanOrEqual(1);
  });
});
