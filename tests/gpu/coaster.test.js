import { describe, expect, test } from 'vitest';
import { coaster } from '../../src/scenes/index.ts';
import { chunks, cross, distance, dot, plus, project, unit } from '../support/reference.js';
import { BACKENDS, borrow, differences, largest, mean, pixelsOf } from './harness.js';

const circle = (radius, [x, y, z] = [0, 0, 0]) => ({
  closed: true,
  points: Array.from({ length: 36 }, (_, i) => [
    x + radius * Math.cos((i * Math.PI) / 18),
    y,
    z + radius * Math.sin((i * Math.PI) / 18),
  ]),
});
const open = (backend, params, size = 96) =>
  borrow(backend, { fish: 0, ...params }, { scene: coaster, width: size, height: size });
const readFrames = (engine) =>
  Promise.all(['positions', 'tangents', 'ups'].map(async (name) => chunks(await engine.read(name), 3)));
const gazeOf = ({ camera }) => unit(plus(camera.target, camera.position, -1));

describe.each(BACKENDS)('%s', (backend) => {
  test('a scaled circle reads back evenly spaced and banked, and the path yields to a track', async () => {
    const { engine } = await open(backend, {
      path: circle(20, [5, 1, 0]),
      scale: 2,
      minSpeed: 20,
      maxSpeed: 20,
    });
    const [positions, tangents, ups] = await readFrames(engine);
    expect(positions).toHaveLength(559);
    const errors = positions.map((point, i) => {
      const angle = (2 * Math.PI * i) / positions.length;
      const out = [Math.cos(angle), 0, Math.sin(angle)];
      return Math.max(
        distance(point, plus([10, 2, 0], out, 40)),
        distance(tangents[i], cross(out, [0, 1, 0])),
        distance(ups[i], unit(plus([0, 9.81, 0], out, -10))),
      );
    });
    expect(largest(errors)).toBeLessThan(0.01);
    expect(new Set(await engine.read('speeds'))).toEqual(new Set([20]));

    await expect(engine.set({ scale: 1000 })).rejects.toThrow('at most 120 km');
    await expect(engine.set({ minSpeed: 30 })).rejects.toThrow('at most maxSpeed');
    const { builds } = engine.stats;
    await engine.set({ view: 'chase', fish: 5, frames: true });
    expect([engine.stats.builds, engine.params.scale]).toEqual([builds, 2]);
    await engine.set({ track: 'showcase' });
    expect([engine.params.path, engine.stats.builds]).toEqual([null, builds + 1]);
  });

  test('the rider sits in the frame, and looks left and up relative to the car, also upside down', async () => {
    const { engine } = await open(backend, {}, 16);
    const [positions, tangents, ups] = await readFrames(engine);
    const top = ups.findIndex(([, y]) => y < -0.99);
    let time = 20;
    while (engine.telemetry.sampleAt(time) < top) time += 0.002;
    await engine.renderAt(time);
    expect(distance(engine.camera.position, plus(positions[top], ups[top], 1.6))).toBeLessThan(0.1);
    expect(distance(gazeOf(engine), tangents[top]) + distance(engine.camera.up, ups[top])).toBeLessThan(0.03);
    for (const [angles, expected] of [
      [{ yaw: 90, pitch: 0 }, cross(ups[top], tangents[top])],
      [{ yaw: 0, pitch: -90 }, ups[top]],
    ]) {
      engine.orbit = { ...engine.orbit, ...angles };
      await engine.renderAt(time);
      expect(dot(gazeOf(engine), expected)).toBeGreaterThan(0.999);
    }
  });

  test('the rails are unbroken round a tight bend, and the car is on them', async () => {
    const { engine, canvas } = await open(
      backend,
      { path: circle(2), minSpeed: 0.5, maxSpeed: 0.5, view: 'overview' },
      400,
    );
    engine.orbit = { ...engine.orbit, pitch: 90, zoom: 3 };
    await engine.renderAt(0);
    const pixels = await pixelsOf(canvas());
    const colourAt = (radius, angle, height) => {
      const [x, y] = project(
        engine.camera.viewProjection,
        [radius * Math.cos(angle), height, radius * Math.sin(angle)],
        400,
        400,
      );
      return pixels.slice(4 * (400 * Math.floor(y) + Math.floor(x)));
    };
    // Past the car. The rails are nearly white; the sand between the slats is not.
    const angles = Array.from({ length: 60 }, (_, i) => 4.6 + i / 100);
    expect(Math.min(...angles.map((angle) => colourAt(2.55, angle, 0.07)[2]))).toBeGreaterThan(190);
    expect(Math.min(...angles.map((angle) => colourAt(2.3, angle, 0.07)[2]))).toBeLessThan(170);
    const [red, , blue] = colourAt(2, 0.5, 0.8);
    expect(red).toBeGreaterThan(1.8 * blue);
  });

  test('a track at map coordinates in the millions looks the same as at zero', async () => {
    const { engine, canvas } = await open(backend, { path: circle(30), view: 'chase', fish: 200 });
    await engine.renderAt(2);
    const near = await pixelsOf(canvas());
    await engine.set({ path: circle(30, [4_500_000, 800, -5_300_000]) });
    await engine.renderAt(2);
    expect(mean(differences(near, await pixelsOf(canvas())))).toBeLessThan(0.25);
    await engine.set({ fish: 0 });
    await engine.renderAt(2);
    expect(largest(differences(near, await pixelsOf(canvas())))).toBeGreaterThan(50);
  });
});

test('the back ends draw the same ride', async () => {
  const pictures = [];
  for (const backend of BACKENDS) {
    const { engine, canvas } = await open(backend, { fish: 300, frames: true, view: 'chase' }, 160);
    await engine.renderAt(1);
    pictures.push(await pixelsOf(canvas()));
  }
  expect(mean(differences(...pictures))).toBeLessThan(0.25);
});
