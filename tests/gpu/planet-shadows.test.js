import { describe, expect, test } from 'vitest';
import { planet } from '../../src/scenes/index.ts';
import { describeBody, sunDirection, toBody } from '../../src/scenes/planet/body.ts';
import { footing } from '../../src/scenes/planet/terrain.ts';
import { findViewpoint } from '../../src/scenes/planet/viewpoint.ts';
import shadowShader from '../shaders/shadow.wgsl?reader';
import { chunks, cross, plus, unit } from '../support/reference.js';
import { BACKENDS, borrowRenderer, countOf, differences, largest } from './harness.js';
import { hover, pixelsAt, sunToward } from './planet-view.js';

const [WIDTH, HEIGHT] = [128, 72];
const SUN_RADIUS = 0.02;
/** Casters are lowered on purpose, which is this angle for the nearest. */
const BIAS = 0.03;
const SAMPLES = 100;
const ROCK = { kind: 'asteroid', seed: 5, craters: 0.7 };
const ANYWHERE = [0.3, 0.5, 0.81];
const SOUTH_POLE = [1e-7, -1, -1e-7];
const SOUTHERN_SEAM = [1e-7, -0.6, 0.8];

/** The planet's shadows, with nothing drawn. */
const probed = {
  ...planet,
  describe(params) {
    const picture = planet.describe(params);
    const { tiles, places, reliefs, horizons } = picture.tables;
    const readers = { vertices: { shader: shadowShader, records: 1e6, components: 4, parts: 2 } };
    return { ...picture, draws: [], tables: { tiles, places, reliefs, horizons }, readers, mesh: undefined };
  },
};

/** A sun that is so many degrees high over a place. */
function sunOver(direction, degrees) {
  const up = unit(direction);
  return sunToward(plus(unit(cross(up, [0.5, 0.2, -0.4])), up, Math.tan((degrees * Math.PI) / 180)));
}

/** The greatest angle by which the ground of a level stands over a ray. Both are before the body is stretched. */
function castRay(body, relief, level, from, toSun) {
  let angle = Number.NEGATIVE_INFINITY;
  for (let along = 2 / 2 ** level; along < 1.2; along *= 1.1) {
    const at = plus(from, toSun, along);
    const { radius } = footing(body, at, level, body.seaLevel);
    const shown = radius - Math.max(radius - body.datum, 0) * (1 - relief);
    angle = Math.max(angle, (shown - Math.hypot(...at)) / along);
  }
  return angle;
}

describe.each(BACKENDS)('%s', (backend) => {
  let renderer;

  async function show(scene, params) {
    renderer = await borrowRenderer(backend, { scene, params, width: WIDTH, height: HEIGHT });
  }

  async function drawnVertices(time) {
    await renderer.renderAt(time);
    const records = await renderer.read('vertices', { count: (renderer.facts.triangles / 128) * 81 });
    return chunks(records, 8).map(([x, y, z, , level, found]) => ({ offset: [x, y, z], level, found }));
  }

  test.each([
    ['a long asteroid that has turned', { ...ROCK, elongation: 0.8 }, ANYWHERE, 1.2, 90, 10, 40.02],
    ['craters over a seam', ROCK, SOUTHERN_SEAM, 0.02, 40, 14, 0],
    ['the ground at the south pole', { ...ROCK, craters: 0 }, SOUTH_POLE, 1e-5, 20, 20, 0],
    ['an earth from afar', { seed: 1, displacement: 0.25 }, ANYWHERE, 1.2, 90, 0, 0],
    ['a coast', { seed: 1 }, [-0.806, 0.508, -0.304], 3e-3, 25, 4, 0],
  ])(
    '%s is in shadow where a ray to the sun meets the ground',
    async (_, params, place, height, dip, sun, time) => {
      await show(probed, { ...params, ...sunOver(place, sun) });
      const { eye: position } = hover(renderer, place, height, { dip });
      const body = describeBody(renderer.params);
      const { toWorld, eye, relief } = findViewpoint(body, time, { position });
      const unstretched = (vector) => vector.map((value, axis) => value / body.stretch[axis]);
      const toSun = unit(unstretched(toBody(toWorld, sunDirection(renderer.params))));

      const settled = (await drawnVertices(time)).filter(({ level }) => Number.isInteger(level));
      const samples = Array.from({ length: SAMPLES }, (_, i) => {
        const { offset, level, found } = settled[Math.floor(((i * 0.6180339887) % 1) * settled.length)];
        const angle = castRay(body, relief, level, plus(eye, unstretched(offset)), toSun);
        return { found, angle };
      });
      const shaded = samples.filter(({ angle }) => angle > 2 * SUN_RADIUS);
      const lit = samples.filter(({ angle }) => angle < -2 * SUN_RADIUS);
      const nearEdge = samples.filter(({ angle }) => Math.abs(angle) < 0.15);
      const errors = nearEdge.map(({ found, angle }) => Math.abs(found - angle)).sort((a, b) => a - b);
      expect(Math.min(shaded.length, lit.length)).toBeGreaterThan(10);
      expect(shaded.filter(({ found }) => found < 0)).toEqual([]);
      expect(lit.filter(({ found }) => found > 0)).toEqual([]);
      expect(errors[errors.length >> 1]).toBeLessThan(BIAS);
    },
  );

  test('shadows only darken, and are the same whatever was drawn before', async () => {
    const params = { ...ROCK, craters: 0, ...sunOver(ANYWHERE, 8) };
    await show(planet, params);
    hover(renderer, ANYWHERE, 0.05, { dip: 50 });
    const first = await pixelsAt(renderer);
    for (const [place, time] of [
      [SOUTHERN_SEAM, 0],
      [ANYWHERE, 3],
    ]) {
      hover(renderer, place, 0.1, { dip: 50, heading: 2 });
      await pixelsAt(renderer, time);
    }
    hover(renderer, ANYWHERE, 0.05, { dip: 50 });
    expect(largest(differences(first, await pixelsAt(renderer)))).toBe(0);

    await renderer.set({ shadows: false });
    const without = await pixelsAt(renderer);
    expect(countOf(first, (value, i) => value > without[i] + 1)).toBe(0);
    expect(countOf(first, (value, i) => i % 4 === 0 && value < without[i] - 10)).toBeGreaterThan(
      0.03 * WIDTH * HEIGHT,
    );
  });
});
