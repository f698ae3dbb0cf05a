import { expect, test } from 'vitest';
import { mat4n } from 'wgpu-matrix';
import { planet } from '../../src/scenes/index.ts';
import { describeBody } from '../../src/scenes/planet/body.ts';
import { footing } from '../../src/scenes/planet/terrain.ts';
import { chunks, cross, distance, dot, plus, project, scaled, unit } from '../support/reference.js';
import { BACKENDS, borrowRenderer, countOf, differences, mean } from './harness.js';
import { hover, pixelsAt, sunToward } from './planet-view.js';

const SIZE = 96;
const FIELD_OF_VIEW = 40;
/** A flight holds the body still. */
const STILL = { view: 'fly', clouds: 0 };
const DESERT = { warmth: 1, rainfall: -1 };
const JUNGLE = { warmth: 1, rainfall: 1 };
const TROPICS = unit([0.2, 0.1, 1]);

const treeless = {
  ...planet,
  describe(params) {
    const picture = planet.describe(params);
    return { ...picture, draws: picture.draws.filter(({ vertices }) => vertices !== 4) };
  },
};

const radiusAt = (direction, displacement = 0.12) =>
  footing(describeBody({ ...planet.presets.earth, level: 'auto', displacement }), direction).radius;

/** Looks straight down at a place, from a height over the land or the sea, with the sun aside of the glint. */
async function lookDown(up, height, changes, options = {}) {
  const { time = 0, backend = 'webgpu', scene = planet, sun = plus(up, [0.8, 0, -0.16]) } = options;
  const params = { ...STILL, ...sunToward(sun), ...changes };
  const renderer = await borrowRenderer(backend, { scene, params, width: SIZE, height: SIZE });

  const camera = hover(renderer, up, height, { dip: 90, fieldOfView: FIELD_OF_VIEW, aspect: 1 });
  const bytes = await pixelsAt(renderer, time);
  const matrix = mat4n.multiply(camera.projection, camera.view);
  const pixelOf = (point) => project(matrix, point, SIZE, SIZE);
  const indexOf = (point) => dot([...pixelOf(point).map(Math.floor).slice(0, 2), 0], [1, SIZE, 0]);
  return { bytes, colours: chunks(bytes, 4), eye: camera.eye, pixelOf, indexOf };
}

/** Directions on a square grid round one, out to an angle. */
function around(up, reach, steps = 12) {
  const east = unit(cross([0, 1, 0], up));
  const offsets = Array.from({ length: 2 * steps + 1 }, (_, i) => (reach * (i - steps)) / steps);
  return offsets.flatMap((x) => offsets.map((y) => unit(plus(plus(up, east, x), cross(up, east), y))));
}

/** With the sea at this level, a coast runs through the middle of the picture. */
const COAST = { seaLevel: radiusAt(TROPICS) };

/** Points that are well inland or well offshore, with their heights over the sea in heights of the eye. */
function samplesOf(view, height) {
  const samples = around(TROPICS, 0.25 * height).map((direction) => {
    const radius = radiusAt(direction);
    const index = view.indexOf(scaled(direction, Math.max(radius, COAST.seaLevel)));
    return { index, colour: view.colours[index], rise: (radius - COAST.seaLevel) / height };
  });
  const land = samples.filter(({ rise }) => rise > 0.008);
  const sea = samples.filter(({ rise }) => rise < -0.008).sort((a, b) => b.rise - a.rise);
  expect(Math.min(land.length, sea.length)).toBeGreaterThan(40);
  return { land, sea };
}

const shareOf = (values, matches) => countOf(values, matches) / values.length;
const isSnow = ([red, green, blue]) => Math.min(red, green, blue) > 150 && blue > 0.93 * red;

test.each([0.02, 5e-4])(
  'from %d up, the coast is the ground’s own, and shallows are light',
  async (height) => {
    const { land, sea } = samplesOf(await lookDown(TROPICS, height, { ...COAST, ...DESERT }), height);
    expect(shareOf(land, ({ colour: [red, , blue] }) => red > blue)).toBeGreaterThan(0.98);
    expect(shareOf(sea, ({ colour: [red, , blue] }) => blue > red)).toBeGreaterThan(0.98);
    const green = (samples) => mean(samples.map(({ colour }) => colour[1]));
    expect(green(sea.slice(0, 15))).toBeGreaterThan(green(sea.slice(-15)) + 10);
  },
);

test('waves move and land does not, and both are the same a week later', async () => {
  const height = 5e-4;
  const at = (time) => lookDown(TROPICS, height, COAST, { time, sun: plus(TROPICS, [0.3, 0, 0]) });
  const [first, next, late] = [await at(0.5), await at(4), await at(0.5 + 256 * 2400)];
  const { land, sea } = samplesOf(first, height);
  const hasChanged = ({ index, colour }) => String(next.colours[index]) !== String(colour);
  expect(shareOf(sea, hasChanged)).toBeGreaterThan(0.5);
  expect(countOf(land, hasChanged)).toBe(0);
  expect(mean(differences(first.bytes, late.bytes))).toBe(0);
});

test('the glint is where the sea mirrors the sun', async () => {
  const seaLevel = 1.3;
  const sun = unit(plus(TROPICS, [0.3, -0.25, 0]));
  const { colours, eye, pixelOf } = await lookDown(TROPICS, 0.4, { seaLevel }, { sun });
  const miss = (up) => distance(up, unit(plus(unit(plus(eye, up, -seaLevel)), sun)));
  const mirror = around(TROPICS, 0.1, 50).reduce((best, up) => (miss(up) < miss(best) ? up : best));
  const brightest = [...colours.keys()].sort((a, b) => colours[b][0] - colours[a][0]).slice(0, 300);
  const centre = [(i) => i % SIZE, (i) => Math.floor(i / SIZE)].map(
    (axis) => mean(brightest.map(axis)) + 0.5,
  );
  const [x, y] = pixelOf(scaled(mirror, seaLevel));
  expect(Math.hypot(x - SIZE / 2, y - SIZE / 2)).toBeGreaterThan(20);
  expect(Math.hypot(x - centre[0], y - centre[1])).toBeLessThan(4);
});

test('the grain stays on the ground as the eye moves, 130 m over it', async () => {
  // So flat that all there is to see is the grain.
  const plain = { ...DESERT, displacement: 0.001, seaLevel: 0.9, rainfall: 0 };
  const height = 2e-5;
  const pixel = (2 * height * Math.tan((FIELD_OF_VIEW * Math.PI) / 360)) / SIZE;
  const ground = radiusAt(TROPICS, plain.displacement);
  const moved = plus(TROPICS, unit(cross([0.1, 1, 0.2], TROPICS)), (10 * pixel) / ground);
  const before = await lookDown(TROPICS, height, plain, { scene: treeless });
  const after = await lookDown(moved, height, plain, { scene: treeless });
  const change = (rows) =>
    mean(differences(before.bytes.slice(0, 4 * SIZE * 80), after.bytes.slice(4 * SIZE * rows)));
  expect(change(0)).toBeGreaterThan(1);
  expect(change(10)).toBeLessThan(change(0) / 5);
});

test('ice lies toward the poles, and snow on the peaks, unless the world is warm', async () => {
  const snow = async (up, changes) =>
    shareOf((await lookDown(up, 0.02, changes, { sun: plus(up, [0.5, 0, 0]) })).colours, isSnow);
  const pole = unit([0.05, 1, 0.1]);
  expect(await snow(pole, { seaLevel: 1.3 })).toBeGreaterThan(0.95);
  expect(await snow(pole, { seaLevel: 1.3, warmth: 1 })).toBeLessThan(0.1);

  const peak = around(unit([0, -0.5, 1]), 0.4).reduce((best, up) =>
    radiusAt(up) > radiusAt(best) ? up : best,
  );
  expect(await snow(peak, { seaLevel: 1 })).toBeGreaterThan(0.5);
  expect(await snow(peak, { seaLevel: radiusAt(peak) - 0.015 })).toBeLessThan(0.05);
});

test('rock shows on steep land, and not on gentle land', async () => {
  const rock = async (displacement) => {
    const { colours } = await lookDown(
      TROPICS,
      0.002,
      { ...JUNGLE, displacement, seaLevel: 0.5 },
      { sun: TROPICS },
    );
    return shareOf(colours, ([red, green, blue]) => red > 0.95 * green && blue > 0.8 * green);
  };
  expect(await rock(0.02)).toBeLessThan(0.01);
  expect(await rock(0.4)).toBeGreaterThan(0.1);
});

test('trees stand on rainy land, and not in the sea or the desert', async () => {
  const wooded = async (changes) => {
    const [grown, bare] = [
      await lookDown(TROPICS, 3e-5, changes),
      await lookDown(TROPICS, 3e-5, changes, { scene: treeless }),
    ];
    return shareOf(grown.colours, (colour, i) => String(colour) !== String(bare.colours[i]));
  };
  const inland = { seaLevel: COAST.seaLevel - 0.001 };
  expect(await wooded({ ...inland, ...JUNGLE })).toBeGreaterThan(0.2);
  expect(await wooded({ ...inland, ...DESERT })).toBe(0);
  expect(await wooded({ ...JUNGLE, seaLevel: COAST.seaLevel + 0.001 })).toBe(0);
});

test.each([1, 4e-5])('the back ends draw the same coast from %d up', async (height) => {
  const views = [];
  for (const backend of BACKENDS)
    views.push(await lookDown(TROPICS, height, { ...COAST, ...JUNGLE }, { backend }));
  expect(mean(differences(views[0].bytes, views[1].bytes))).toBeLessThan(1);
});
