// The passes from counters to pixels take several routes, and leave out what is dark.
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createRenderer } from '../../src/index.ts';
import { pileLayer, pointsLayer, sceneWith } from '../support/pictures.js';
import { BACKENDS, differences, largest } from './harness.js';

const renderers = {};
beforeAll(async () => {
  for (const backend of BACKENDS) {
    const canvas = new OffscreenCanvas(8, 8);
    renderers[backend] = await createRenderer({ scene: sceneWith({}), backend, canvas, background: 'black' });
  }
});
afterAll(() => {
  for (const renderer of Object.values(renderers)) renderer.dispose();
});

/** Clip space itself, so that a marker can be put in any pixel. */
const FLAT = { viewProjection: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -0.1, 0, 0, 0, 0.5, 1] };

const anyShot = fc.record({
  width: fc.integer({ min: 20, max: 420 }),
  height: fc.oneof(fc.integer({ min: 20, max: 179 }), fc.integer({ min: 180, max: 420 })),
  size: fc.constantFrom(1, 2, 3),
  // Often at the very edge.
  places: fc.array(
    fc.tuple(
      ...Array(2).fill(fc.oneof(fc.constantFrom(0, 0.999), fc.double({ min: 0, max: 0.999, noNaN: true }))),
    ),
    { minLength: 1, maxLength: 5 },
  ),
});

async function draw(
  renderer,
  { width, height, size, places },
  look,
  { isExported = false, withEmptyCloud = false } = {},
) {
  const pixels = places.map(([x, y]) => [Math.floor(x * width), Math.floor(y * height)]);
  const records = pixels.map(([x, y]) => [(2 * x + 1) / width - 1, 1 - (2 * y + 1) / height, 0, 1]);
  const layers = [pointsLayer(records, { size, colour: [1, 1, 1] })];
  if (withEmptyCloud) layers.push(pointsLayer(records, { count: 0 }));
  await Promise.all([
    renderer.resize(width, height),
    renderer.setLook(look),
    renderer.show(sceneWith({ layers })),
  ]);
  renderer.setCamera(FLAT);
  await renderer.renderAt(0);
  const file = await (isExported ? renderer.export('png') : renderer.canvas.convertToBlob());
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(await createImageBitmap(file), 0, 0);
  const red = context.getImageData(0, 0, width, height).data.filter((_, i) => i % 4 === 0);
  return { red, pixels };
}

describe.each(BACKENDS)('%s', (backend) => {
  test('a bloom only adds light, so no dark tile cuts into a spot, and an export is the same', async () => {
    const property = fc.asyncProperty(anyShot, async (shot) => {
      const renderer = renderers[backend];
      const plain = await draw(renderer, shot, { bloom: 0 });
      // Too faint to make up for anything that was left out.
      const { red, pixels } = await draw(renderer, shot, { bloom: 1e-6 });
      for (const [x, y] of pixels) expect(red[y * shot.width + x]).toBeGreaterThan(150);
      expect(largest(differences(red, plain.red))).toBeLessThanOrEqual(1);
      const exported = await draw(renderer, shot, { bloom: 1e-6 }, { isExported: true });
      expect(largest(differences(red, exported.red))).toBe(0);
    });
    await fc.assert(property, { numRuns: 6 });
  });

  test.each([
    [333, 269],
    [251, 200],
  ])('at %d×%d a marker has a halo of about the same light wherever it is', async (width, height) => {
    const lights = [];
    for (let step = -6; step <= 6; step++) {
      const places = [[0.5 + step / width, 0.5 + step / height]];
      const { red } = await draw(
        renderers[backend],
        { width, height, size: 1, places },
        { bloom: 1, exposure: 3 },
      );
      // The square of a faint level is about its light. The spot itself is left out.
      lights.push(red.reduce((total, level) => total + (level < 250 ? level ** 2 : 0), 0));
    }
    expect(Math.max(...lights) / Math.min(...lights)).toBeLessThan(1.1);
  });

  // A second cloud makes the renderer take its longest route, with a picture of light and no tiles.
  test('the short routes give the picture of the long one', async () => {
    const property = fc.asyncProperty(anyShot, async (shot) => {
      const renderer = renderers[backend];
      const short = await draw(renderer, shot, { bloom: 0 });
      const long = await draw(renderer, shot, { bloom: 0 }, { withEmptyCloud: true });
      expect(largest(differences(short.red, long.red))).toBeLessThanOrEqual(1);
    });
    // The longest reach that the column's sums hold.
    const widest = {
      width: 90,
      height: 150,
      size: 6,
      places: [
        [0.5, 0.42],
        [0, 0],
      ],
    };
    await fc.assert(property, { numRuns: 6, examples: [[widest]] });
  });
});

test('the back ends give the same halo, one by walking down columns and the other in tiles', async () => {
  const isTiled = ({ width, height }) => Math.min(width, height) >= 180;
  const property = fc.asyncProperty(anyShot.filter(isTiled), async (shot) => {
    const [columns, tiles] = await Promise.all(
      BACKENDS.map((backend) => draw(renderers[backend], shot, { bloom: 1 })),
    );
    expect(largest(differences(columns.red, tiles.red))).toBeLessThanOrEqual(1);
  });
  await fc.assert(property, { numRuns: 6 });
});

test('between tasks WebGL2 has the canvas bound, which WebKitGTK relies on', async () => {
  const renderer = renderers.webgl2;
  const gl = renderer.canvas.getContext('webgl2');
  const bound = new Set();
  const timer = setInterval(() => bound.add(gl.getParameter(gl.FRAMEBUFFER_BINDING)));
  await renderer.show(sceneWith(pileLayer(200_000)));
  await renderer.renderAt(0);
  await Promise.all([renderer.read('hits'), renderer.read('positions'), renderer.export('png')]);
  clearInterval(timer);
  expect([...bound]).toEqual([null]);
});
