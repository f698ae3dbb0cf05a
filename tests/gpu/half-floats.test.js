// iOS has no EXT_float_blend. With it hidden, pictures and counts must be those of a GPU that has it.
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { createData, createRenderer } from '../../src/index.ts';
import { DEFAULT_LOOK } from '../../src/model/look.ts';
import { swarm } from '../../src/scenes/index.ts';
import { pileLayer, pointsLayer, sceneWith } from '../support/pictures.js';
import { differences, largest, mean, sum } from './harness.js';

const SIDE = 64;
let halves;
let floats;

beforeAll(async () => {
  const open = () => createRenderer({ scene: swarm, backend: 'webgl2', width: SIDE, height: SIDE });
  floats = await open();
  const { getExtension } = WebGL2RenderingContext.prototype;
  const hiding = vi
    .spyOn(WebGL2RenderingContext.prototype, 'getExtension')
    .mockImplementation(function (name) {
      return name === 'EXT_float_blend' ? null : getExtension.call(this, name);
    });
  halves = await open();
  hiding.mockRestore();
});

afterAll(() => {
  halves.dispose();
  floats.dispose();
});

async function draw(renderer, { scene = swarm, params, look, background = null, zoom = 1 }) {
  renderer.background = background;
  await Promise.all([renderer.setLook({ ...DEFAULT_LOOK, ...look }), renderer.show(scene, params)]);
  renderer.orbit = { ...renderer.orbit, zoom };
  await renderer.renderAt(3);
  const context = new OffscreenCanvas(SIDE, SIDE).getContext('2d');
  context.drawImage(renderer.canvas, 0, 0);
  return context.getImageData(0, 0, SIDE, SIDE).data;
}

/** Six places in a row, each with more markers than the last, and with all of its markers together in the table. */
function sortedPiles() {
  const records = [300, 1000, 3000, 10_000, 30_000, 100_000].flatMap((count, pile) =>
    Array.from({ length: count }, () => [0.6 * pile - 1.5, 0, 0, 1]),
  );
  return sceneWith(pointsLayer(createData(Float32Array.from(records.flat())), { colour: [1, 0.45, 0.1] }));
}

const CASES = {
  'a distant swarm': { params: { count: 300_000 }, zoom: 0.1 },
  'a distant swarm in single counters and two chunks': { params: { count: 1_100_000, flocks: 0 }, zoom: 0.1 },
  'distant ink': {
    params: { count: 300_000 },
    zoom: 0.1,
    background: 'white',
    look: { palette: ['#0a2540', '#ff5a1f'] },
  },
  'distant trails': { params: { count: 20_000, trail: 0.5 }, zoom: 0.03 },
  'sorted data': { scene: sortedPiles(), look: { exposure: -7 } },
  'the samples of a marker in focus': {
    scene: sceneWith(pileLayer(3)),
    look: { aperture: 0.2, exposure: -3 },
  },
};

test.each(Object.keys(CASES))('%s looks the same', async (name) => {
  const [actual, expected] = [await draw(halves, CASES[name]), await draw(floats, CASES[name])];
  const errors = differences(actual, expected);
  // Where the cloud shows, which is where the picture is unlike its corner.
  const shown = errors.filter((_, i) => Math.abs(expected[i] - expected[i % 4]) > 40);
  expect(shown.length).toBeGreaterThan(2);
  expect(largest(errors)).toBeLessThanOrEqual(10);
  expect(mean(shown)).toBeLessThan(2.5);
});

test.each([
  ['a distant swarm', { params: { count: 100_000 }, zoom: 0.1 }, 100_000],
  ['a swarm in single counters', { params: { count: 1_100_000, flocks: 0 } }, 1_100_000],
  ['one pile', { scene: sceneWith(pileLayer(20_001)) }, 20_001],
])('hits are exact for %s', async (_, setup, count) => {
  await Promise.all([draw(halves, setup), draw(floats, setup)]);
  const hits = await halves.read('hits');
  expect(sum(hits)).toBe(count);
  expect(hits).toEqual(await floats.read('hits'));
});

test.each([0.125, 0.005])('a pile of markers of weight %d counts as their weight', async (weight) => {
  await draw(halves, { scene: sceneWith(pileLayer(50_000, [0, 0, 0], weight)) });
  // Each is counted by chance, so this is three standard deviations.
  expect(Math.abs(sum(await halves.read('hits')) - 50_000 * weight)).toBeLessThan(
    3 * Math.sqrt(50_000 * weight),
  );
});
