import { expect, test } from 'vitest';
import { DEFAULT_LOOK, usesInk } from '../../src/model/look.ts';
import { parseColour } from '../../src/render/colour.ts';
import { planet, starfield, swarm } from '../../src/scenes/index.ts';
import { NullGpu } from '../support/null-backend.js';
import { sceneWith } from '../support/pictures.js';

test.each([
  [{ bloom: 2 }, 'bloom must be a number from 0 to 1'],
  [{ exposure: Number.NaN }, 'exposure must be a number'],
  [{ glow: 1 }, 'There is no part of a look "glow"'],
  [{ palette: 'rainbow' }, 'palette must be one of auto, aurora'],
  [{ palette: [] }, 'a list of 1 to 16 colours, not a list of 0'],
  [{ palette: new Array(17).fill('red') }, 'not a list of 17'],
  [{ palette: ['red', 'rgb(1x'] }, 'must be an opaque CSS colour, not "rgb(1x"'],
  [{ palette: ['transparent'] }, 'must be an opaque CSS colour'],
  [{ palette: new Array(2) }, 'not undefined'],
  [null, 'A look must be given as an object'],
])('the look %o is refused, and changes nothing', async (changes, message) => {
  const renderer = await new NullGpu().start(swarm);
  await expect(renderer.setLook(changes && { spin: 5, ...changes })).rejects.toThrow(message);
  expect(renderer.look).toEqual(DEFAULT_LOOK);
});

test('a look shows at once, is a copy, and outlasts a change of scene', async () => {
  const renderer = await new NullGpu().start(swarm);
  const palette = ['navy', 'gold'];
  const inForce = renderer.setLook({ palette, bloom: 0 });
  palette.push('red');
  expect(renderer.look.palette).toEqual(['navy', 'gold']);
  await Promise.all([inForce, renderer.show(planet)]);
  expect(renderer.look).toEqual({ ...DEFAULT_LOOK, palette: ['navy', 'gold'], bloom: 0 });
});

test('a look that the GPU refuses goes back, and one behind it stays', async () => {
  const gpu = new NullGpu();
  const renderer = await gpu.start(swarm, {}, 'webgpu');
  gpu.canCompile = () => false;
  const [refused, accepted] = [renderer.setLook({ aperture: 1 }), renderer.setLook({ exposure: 1 })];
  await expect(refused).rejects.toThrow('The previous settings were kept');
  await accepted;
  expect(renderer.look).toEqual({ ...DEFAULT_LOOK, exposure: 1 });
});

test('every look gives each shader just what it asks for, and none leaks', async () => {
  const gpu = new NullGpu();
  const renderer = await gpu.start(swarm);
  const { gpuBytes } = renderer.stats;
  const views = [
    [swarm, { count: 2e6 }],
    [swarm, { mode: 'orbit', count: 3000, trail: 1, size: 20 }],
    [starfield, { count: 1e5 }],
  ];
  for (const view of views) {
    await renderer.show(...view);
    for (const look of [
      { blend: 'ink' },
      { bloom: 0 },
      { aperture: 1, shutter: 1 },
      { palette: 'spectrum' },
      {},
    ]) {
      await renderer.setLook({ ...DEFAULT_LOOK, ...look });
      await renderer.renderAt(1);
    }
  }
  await renderer.show(swarm);
  expect([gpu.misuses, renderer.stats.gpuBytes]).toEqual([[], gpuBytes]);
});

test.each([
  ['white', true],
  ['#f6f1e7', true],
  ['gold', true],
  ['navy', false],
  ['transparent', false],
  ['rgb(255 255 255 / 0.1)', false],
])('on %s, ink is chosen: %s', (css, isInk) => {
  expect(usesInk({ look: DEFAULT_LOOK, background: { css, rgba: parseColour(css) } })).toBe(isInk);
});

test("a bad background, or a picture's bad palette, is refused", async () => {
  const renderer = await new NullGpu().start(swarm);
  renderer.background = 'white';
  expect(() => Object.assign(renderer, { background: 'whte' })).toThrow('background must be a CSS colour');
  await expect(renderer.show(sceneWith({ palette: ['navy'] }))).rejects.toThrow('written like #0a2540');
  expect([renderer.background, renderer.scene]).toEqual(['white', swarm]);
});
