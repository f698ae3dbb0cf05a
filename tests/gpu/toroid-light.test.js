// The toroids' light, against rays cast through the implicit formula in float64.
import { describe, expect, test } from 'vitest';
import { mat4n, vec3n } from 'wgpu-matrix';
import { toroid } from '../../src/scenes/index.ts';
import { arrangeSculpture } from '../../src/scenes/toroid/sculpture.ts';
import { cross, dot, plus, project, scaled, unit } from '../support/reference.js';
import { depthOf, pointAt } from '../support/toroid.js';
import { BACKENDS, borrowRenderer, countOf, largest, mean } from './harness.js';

const SIDE = 128;
const EYE = [3, 11, 24];
const VIEW = mat4n.lookAt(EYE, [0, -1, 0], [0, 1, 0]);
const VIEW_PROJECTION = mat4n.multiply(mat4n.perspective(0.62, 1, 1, 100), VIEW);
/** As docs/toroid.md gives it, in the camera's axes. */
const TO_KEY = unit(vec3n.transformMat4Upper3x3([-0.62, 0.62, 0.48], mat4n.inverse(VIEW)));

const steps = (count, size) => Array.from({ length: count }, (_, i) => (i + 0.5) * size);

/** The least depth along a ray: under 1 if it passes through the toroid. */
const closest = (shape, start, ray) =>
  Math.min(...steps(40, 0.3).map((along) => depthOf(shape, plus(start, ray, along + 0.25))));

/** Points of a toroid at the origin that the camera sees, well inside its outline. */
function visiblePoints(shape) {
  return steps(24, Math.PI / 12)
    .flatMap((u) => steps(64, Math.PI / 32).map((v) => pointAt(shape, u, v)))
    .map((at) => {
      const slope = (axis) => depthOf(shape, at.with(axis, at[axis] + 1e-6)) - depthOf(shape, at);
      const normal = unit([0, 1, 2].map(slope));
      return { at, normal, toEye: unit(plus(EYE, at, -1)), facing: dot(normal, TO_KEY) };
    })
    .filter(({ at, normal, toEye }) => dot(normal, toEye) > 0.3 && closest(shape, at, toEye) > 1);
}

/** It makes a chain of three, whose middle link stands where a toroid stands alone. */
const LINK = { e1: 0.8, e2: 0.9, rx: 1, ry: 1.2, rz: 0.9, hole: 3.8 };
const NEIGHBOURS = arrangeSculpture(LINK)
  .slice(1)
  .map((place) => mat4n.inverse(place));
const toNeighbours = (at, ray) =>
  Math.min(
    ...NEIGHBOURS.map((link) =>
      closest(LINK, vec3n.transformMat4(at, link), vec3n.transformMat4Upper3x3(ray, link)),
    ),
  );

/** The share of the sky, weighted by the cosine, that the neighbours hide. */
function hiddenSky({ at, normal }) {
  const across = unit(cross(normal, [0.3, 0.5, 0.8]));
  const along = cross(normal, across);
  const rays = steps(16, 1 / 16).map((share, i) => {
    const sideways = plus(scaled(across, Math.cos(2.4 * i)), along, Math.sin(2.4 * i));
    return plus(scaled(normal, Math.sqrt(1 - share)), sideways, Math.sqrt(share));
  });
  return countOf(rays, (ray) => toNeighbours(at, ray) < 1) / rays.length;
}

const POINTS = visiblePoints(LINK).filter(({ at, toEye }) => toNeighbours(at, toEye) > 1.3);
const FACING_KEY = POINTS.filter(({ at, facing }) => facing > 0.4 && closest(LINK, at, TO_KEY) > 1.1);
const SHADOWED = FACING_KEY.filter(({ at }) => toNeighbours(at, TO_KEY) < 0.6);
const OPEN = FACING_KEY.filter((point) => toNeighbours(point.at, TO_KEY) > 3 && hiddenSky(point) === 0);
const OCCLUDED = POINTS.filter((point) => point.facing < -0.1 && hiddenSky(point) > 0.3);
const MIRRORING = POINTS.filter(
  ({ at, normal, toEye }) => toNeighbours(at, plus(scaled(normal, 2 * dot(normal, toEye)), toEye, -1)) < 0.6,
);

function measure(points, valueAt) {
  expect(points.length).toBeGreaterThanOrEqual(10);
  return points.map(valueAt);
}

describe.each(BACKENDS)('%s', (backend) => {
  /** Draws a picture, and gives its red, green, blue and alpha at a pixel, or at a point of the world. */
  async function photograph(params) {
    const renderer = await borrowRenderer(backend, {
      scene: toroid,
      params: { ...LINK, segments: 40, ...params },
      background: 'transparent',
      width: SIDE,
      height: SIDE,
    });
    renderer.setCamera({ viewProjection: VIEW_PROJECTION });
    const context = new OffscreenCanvas(SIDE, SIDE).getContext('2d');
    context.drawImage(await createImageBitmap(await renderer.export('png')), 0, 0);
    const { data } = context.getImageData(0, 0, SIDE, SIDE);
    const pixel = (x, y) => Array.from(data.subarray(4 * (SIDE * y + x), 4 * (SIDE * y + x + 1)));
    const colourAt = (at) => pixel(...project(VIEW_PROJECTION, at, SIDE, SIDE).slice(0, 2).map(Math.floor));
    return { pixel, colourAt };
  }

  /** The factors by which the neighbours change the red and the green at a point of the middle link. */
  async function effectOfNeighbours(params) {
    const [alone, linked] = [await photograph(params), await photograph({ ...params, view: 'flyby' })];
    return [0, 1].map(
      (channel) =>
        ({ at }) =>
          linked.colourAt(at)[channel] / alone.colourAt(at)[channel],
    );
  }

  // Rays are traced for each pixel at 40 segments, and for each vertex at 64.
  test.each([40, 64])(
    'at %d segments, links shade each other where they hide the key light or the sky',
    async (segments) => {
      // The light on marble does not depend on the size of the whole, so only the neighbours differ.
      const [, green] = await effectOfNeighbours({ segments, texture: 'marble', octaves: 1 });
      const shadowed = measure(SHADOWED, green);
      const open = measure(OPEN, green);
      expect(mean(shadowed)).toBeLessThan(0.6);
      expect(largest(shadowed)).toBeLessThan(0.9);
      expect(mean(measure(OCCLUDED, green))).toBeLessThan(0.92);
      expect(largest(open.map((factor) => Math.abs(factor - 1)))).toBeLessThan(0.06);
    },
  );

  test('the teal link turns redder where it mirrors its red and yellow neighbours', async () => {
    const [red, green] = await effectOfNeighbours({});
    const reddening = (point) => red(point) / green(point);
    expect(mean(measure(MIRRORING, reddening))).toBeGreaterThan(1.4);
    expect(largest(measure(OPEN, reddening))).toBeLessThan(1.1);
  });

  test('a pipe shades its own bore', async () => {
    const pipe = { e1: 0.5, e2: 1, rx: 1, ry: 1, rz: 3, hole: 2.8 };
    const { colourAt } = await photograph(pipe);
    const points = visiblePoints(pipe).filter(({ facing }) => facing > 0.4 && facing < 0.9);
    const greenWhere = (isWanted) =>
      mean(
        measure(
          points.filter(({ at }) => isWanted(closest(pipe, at, TO_KEY))),
          ({ at }) => colourAt(at)[1],
        ),
      );
    expect(greenWhere((depth) => depth < 0.6)).toBeLessThan(0.7 * greenWhere((depth) => depth > 1.05));
  });

  test('the floor has a shadow for a white page and a glow for a black one, and no edge', async () => {
    const { pixel, colourAt } = await photograph({ rotateX: 90 });
    const [beside, clear] = [5.3, 8.3].map((z) => colourAt([0, -LINK.rz, z]));
    const onBlack = ([red, , , alpha]) => (red * alpha) / 255;
    const onWhite = (colour) => onBlack(colour) + 255 - colour[3];
    expect(onWhite(beside)).toBeLessThan(190);
    expect(onWhite(clear)).toBeGreaterThan(245);
    expect(onBlack(clear)).toBeGreaterThan(4);
    const border = steps(SIDE, 1)
      .map(Math.floor)
      .flatMap((i) => [0, SIDE - 1].flatMap((edge) => [pixel(i, edge), pixel(edge, i)]));
    expect(largest(border.map(([, , , alpha]) => alpha))).toBeLessThanOrEqual(1);
  });
});
