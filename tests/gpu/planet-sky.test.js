import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createData, framing, RADIANS } from '../../src/index.ts';
import { planet } from '../../src/scenes/index.ts';
import { airSeenFrom } from '../../src/scenes/planet/sky/air.ts';
import { scatterReference, sunlightReference } from '../support/air-reference.js';
import { chunks, dot, plus, scaled, unit } from '../support/reference.js';
import probe from './air-probe.wgsl?reader';
import { BACKENDS, borrow, countOf, differences, largest, mean, pixelsOf } from './harness.js';

const SIDE = 64;
const SEA = 1.01;
const TO_SUN = [0, 1, 0];
const SUMMIT = 0.1;

/** Rays that end on the ground, as the haze's do, or cross the whole air, as the sky's do. */
function raysThrough({ radius, scaleHeight }, steps) {
  const top = radius + 7 * scaleHeight;
  const share = fc.noBias(fc.integer({ min: 0, max: 1000 })).map((value) => value / 1000);
  return fc
    .sample(fc.tuple(share, share, share, share, share), { numRuns: 40, seed: 5 })
    .map(([a, b, c, d, e]) => {
      const up = unit([1, 0.25 + 2 * a, 0]);
      const place = scaled(up, radius + 2 * scaleHeight * b);
      const level = plus(scaled([-up[1], up[0], 0], Math.cos(7 * c)), [0, 0, Math.sin(7 * c)]);
      const ray = unit(plus(level, scaled(up, 3 * d ** 3)));
      const toTop = Math.sqrt(dot(place, ray) ** 2 + top ** 2 - dot(place, place)) - dot(place, ray);
      if (steps === 2) return { start: place, ray, distance: Math.min(toTop, 10 ** (5 * e - 5)), steps };
      return { start: plus(place, scaled(ray, toTop)), ray: scaled(ray, -1), distance: toTop, steps };
    });
}

async function probeAir(backend, air, rays) {
  const records = rays.flatMap(({ start, distance, ray, steps }) => [...start, distance, ...ray, steps]);
  const names = ['through', 'added', 'halo', 'sunlight'];
  const picture = {
    rig: framing([1, 1, 1]),
    uniforms: { air },
    tables: { rays: createData(Float32Array.from(records)) },
    readers: Object.fromEntries(
      names.map((name, firstPart) => [
        name,
        { shader: probe, records: rays.length, components: 3, firstPart },
      ]),
    ),
  };
  const describeProbe = (params) => {
    const { animate } = planet.describe(params);
    return { ...picture, draws: [], animate: (...frame) => ({ viewpoint: animate(...frame).viewpoint }) };
  };
  const scene = { ...planet, describe: describeProbe };
  const { engine } = await borrow(backend, { level: 0, sunElevation: 90 }, { scene, width: 16, height: 16 });
  await engine.renderAt(0);
  const found = {};
  for (const name of names) found[name] = chunks(await engine.read(name), 3);
  return found;
}

/** A smooth earth with only the draws of some files, from over the point on the Z axis. The sun sets toward +X. */
async function view(
  backend,
  files,
  { height, pitch, fieldOfView = 50, sun, time = 0, background = null, ...params },
) {
  const position = [0, 0, SEA + height];
  const [across, rise] = [Math.cos(pitch * RADIANS), Math.sin(pitch * RADIANS)];
  const target = plus(position, scaled([across, 0, rise], height));
  const scene = {
    ...planet,
    describe(values) {
      const picture = planet.describe(values);
      const draws = picture.draws.filter(({ shader }) =>
        files.some((file) => shader.label.endsWith(`${file}.wgsl`)),
      );
      return { ...picture, draws, rig: () => ({ position, target, up: [-rise, 0, across], fieldOfView }) };
    },
  };
  const values = { displacement: 0, shadows: false, sunAzimuth: 90 - sun, sunElevation: 0, ...params };
  const { engine, canvas } = await borrow(backend, values, { scene, width: SIDE, height: SIDE });
  engine.background = background;
  await engine.renderAt(time);
  return pixelsOf(canvas());
}

const channel = (pixels, index) => pixels.filter((_, i) => i % 4 === index);
const ON_GROUND = { height: 1e-4, pitch: 26 };
const ABOVE = { height: 1.5, pitch: -90, fieldOfView: 30, sun: 80 };

describe.each(BACKENDS)('%s', (backend) => {
  test.each([
    ['the ground', 0],
    ['orbit', 3],
  ])('the haze, the sky and the sunlight from %s are those of a fine march', async (_, altitude) => {
    const air = airSeenFrom({ datum: SEA }, SUMMIT, { eye: [0, SEA + altitude, 0], relief: 0.3 }, 0.5);
    const rays = [...raysThrough(air, 2), ...raysThrough(air, 10)];
    const found = await probeAir(backend, air, rays);
    const errors = { 2: [], 10: [], sun: [] };
    for (const [i, ray] of rays.entries()) {
      const { through, added, halo } = scatterReference(air, TO_SUN, ray);
      const light = plus(added, halo);
      const lightErrors = differences(plus(found.added[i], found.halo[i]), light).map(
        (error) => error / largest(light),
      );
      errors[ray.steps].push(...differences(found.through[i], through), ...lightErrors);
      if (ray.ray[0] > -0.1)
        errors.sun.push(
          ...differences(found.sunlight[i], sunlightReference(Math.abs(ray.start[0]), ray.ray[0])),
        );
    }
    expect(largest(errors[2])).toBeLessThan(0.05);
    expect(largest(errors[10])).toBeLessThan(0.03);
    expect(largest(errors.sun)).toBeLessThan(0.03);
  });

  test('the day sky hides the stars and the background, and the night sky has stars', async () => {
    const starsAt = async (sun) => {
      const bare = await view(backend, ['dome'], { ...ON_GROUND, sun });
      const starry = await view(backend, ['dome', 'stars'], { ...ON_GROUND, sun, background: '#ff00ff' });
      return countOf(differences(channel(bare, 0), channel(starry, 0)), (step) => step > 1) / SIDE ** 2;
    };
    expect(await starsAt(40)).toBe(0);
    const atNight = await starsAt(-60);
    expect(atNight).toBeGreaterThan(0.02);
    expect(atNight).toBeLessThan(0.6);
  });

  test('the limb fades into space, with no edge', async () => {
    const pixels = await view(backend, ['dome'], {
      height: 3,
      pitch: -74.4,
      fieldOfView: 2,
      sun: 60,
      background: '#000001',
    });
    const downward = Array.from({ length: SIDE }, (_, row) => pixels[4 * (SIDE * row + SIDE / 2) + 2]);
    const steps = downward.slice(1).map((blue, row) => blue - downward[row]);
    expect(downward[0]).toBeLessThan(4);
    expect(downward.at(-1)).toBeGreaterThan(150);
    expect(Math.min(...steps)).toBeGreaterThanOrEqual(-2);
    expect(largest(steps)).toBeLessThan(14);
  });

  test('the horizon is blue at noon and red at sunset, and darkens through dusk', async () => {
    const colours = [];
    for (const sun of [70, 0, -8, -40]) {
      const pixels = await view(backend, ['dome'], { ...ON_GROUND, pitch: 3, fieldOfView: 5, sun });
      colours.push({ red: mean(channel(pixels, 0)), blue: mean(channel(pixels, 2)) });
    }
    const [noon, sunset, dusk, night] = colours;
    expect(noon.blue).toBeGreaterThan(1.1 * noon.red);
    expect(sunset.red).toBeGreaterThan(1.4 * sunset.blue);
    expect(dusk.red).toBeLessThan(0.8 * sunset.red);
    expect(night.red).toBeLessThan(0.3 * dusk.red);
  });

  test('clouds cover more as asked, and darken the sea beneath them', async () => {
    const greenOf = async (file, clouds) => channel(await view(backend, [file], { ...ABOVE, clouds }), 1);
    const layers = [];
    for (const clouds of [0, 0.2, 0.5, 1]) layers.push(await greenOf('sky/layer', clouds));
    const covers = layers.map((layer) => countOf(layer, (level) => level > 100) / SIDE ** 2);
    expect(covers[0]).toBe(0);
    expect(Math.abs(covers[1] - 0.2)).toBeLessThan(0.12);
    expect(Math.abs(covers[2] - 0.5)).toBeLessThan(0.12);
    expect(covers[3]).toBeGreaterThan(0.95);

    const [clear, shaded] = [await greenOf('earth/surface', 0), await greenOf('earth/surface', 0.5)];
    const lightWhere = (test) =>
      mean([...clear.keys()].filter((i) => test(layers[2][i])).map((i) => shaded[i] / clear[i]));
    expect(lightWhere((level) => level > 200)).toBeLessThan(0.85);
    expect(lightWhere((level) => level < 30)).toBeGreaterThan(0.97);
  });
});

test('clouds drift, and are as sharp in time after a week', async () => {
  // The planet turns once in 256 seconds, and the weather in 8,192.
  const at = (time) => view('webgpu', ['sky/layer'], { ...ABOVE, time });
  const first = await at(0);
  expect(mean(differences(first, await at(256)))).toBeGreaterThan(5);
  expect(largest(differences(first, await at(74 * 8192)))).toBeLessThanOrEqual(1);
});

test('the back ends draw the same sunset', async () => {
  const pictures = [];
  for (const backend of BACKENDS) {
    pictures.push(await view(backend, ['dome', 'sun', 'sky/layer'], { ...ON_GROUND, sun: 3, clouds: 0.6 }));
  }
  expect(mean(differences(...pictures))).toBeLessThan(0.6);
});
