import { describe, expect, test, vi } from 'vitest';
import { mat4n } from 'wgpu-matrix';
import { readByName } from '../../src/render/read.ts';
import { coaster } from '../../src/scenes/index.ts';
import { BLUE, GREEN, pointsLayer, RED, sceneWith, squareLayer } from '../support/pictures.js';
import { bytesMoved, cutSubmissions, limitBands, prepared, trackSolidPasses } from './commands.js';
import { BACKENDS, countOf, differences, largest } from './harness.js';
import { after } from './live-objects.js';

const SIZE = { width: 48, height: 48 };
const turned = (yaw, roll) => mat4n.rotateY(mat4n.rotationZ(roll), yaw);
/** They cut through each other, so each pass needs the depth and the samples of those before it. */
const SQUARES = [
  squareLayer(RED, turned(0.8, 0.3)),
  squareLayer(GREEN, turned(-0.8, 0.1)),
  squareLayer([0, 0, 0.5, 0.5], turned(0, 0.6), 'translucent'),
];
const MARKERS = pointsLayer(
  Array.from({ length: 40 }, (_, i) => [Math.sin(i), Math.cos(3 * i), i / 20 - 1, 1]),
  { colour: BLUE },
);
const SOLIDS = sceneWith({ layers: SQUARES });
const SOLIDS_AND_CLOUD = sceneWith({ layers: [...SQUARES, MARKERS] });

describe('on WebGPU', () => {
  test('the coaster takes one pass, and moves nothing but its resolved colour', async () => {
    const { compositor, frame } = await prepared('webgpu', coaster, SIZE);
    cutSubmissions(false);
    const passes = trackSolidPasses();
    await compositor.drawAndWait(frame);
    expect([passes.length, bytesMoved(passes)]).toEqual([1, 4]);
  });

  test.each([
    ['no depth is stored at the end', SOLIDS, 'discard'],
    ['depth is stored for a cloud', SOLIDS_AND_CLOUD, 'store'],
  ])('each submission has one pass, and %s', async (_, scene, lastDepthOp) => {
    const { compositor, frame } = await prepared('webgpu', scene, SIZE);
    await compositor.pacer.submit();
    cutSubmissions(true);
    const passes = trackSolidPasses();
    await compositor.drawAndWait(frame);
    expect(passes).toEqual([
      { submission: 0, colour: 'clear store', depth: 'clear store', resolves: false },
      { submission: 1, colour: 'load store', depth: 'load store', resolves: false },
      { submission: 2, colour: 'load discard', depth: `load ${lastDepthOp}`, resolves: true },
    ]);
  });

  test('draws that overfill the uniform buffer all show', async () => {
    const side = 24;
    const tiles = Array.from({ length: side * side }, (_, i) => {
      const place = [i % side, Math.floor(i / side)].map((cell) => (2 * cell + 1) / side - 1);
      const colour = [(i % side) / side, Math.floor(i / side) / side, 1];
      return squareLayer(colour, mat4n.uniformScale(mat4n.translation([...place, 0]), 1 / side));
    });
    const { drawPixels } = await prepared('webgpu', sceneWith({ layers: tiles }), {
      width: 192,
      height: 192,
    });
    cutSubmissions(false);
    const passes = trackSolidPasses();
    const colours = new Set(new Uint32Array((await drawPixels()).buffer));
    expect(passes.length).toBeGreaterThan(1);
    expect(new Set(passes.map(({ submission }) => submission)).size).toBe(passes.length);
    const isShown = ({ uniforms }) => {
      const bytes = Uint8ClampedArray.from(uniforms.square.colour, (value) => Math.round(255 * value));
      const [word] = new Uint32Array(bytes.buffer);
      // A value that is half way between two bytes may round down.
      return [0, 1, 256, 257].some((down) => colours.has(word - down));
    };
    expect(countOf(tiles, isShown)).toBe(tiles.length);
  });
});

test.each([
  ['before its colour is resolved', SOLIDS, ['discard depth', 'copy colour', 'discard colour depth']],
  ['once a cloud has its copy', SOLIDS_AND_CLOUD, ['copy colour', 'copy depth', 'discard colour depth']],
])('WebGL2 invalidates the samples, and depth %s', async (_, scene, ending) => {
  const { compositor, frame } = await prepared('webgl2', scene, SIZE);
  const GL = WebGL2RenderingContext;
  const calls = [];
  const names = { [GL.COLOR_ATTACHMENT0]: 'colour', [GL.DEPTH_ATTACHMENT]: 'depth' };
  const isMultisampled = (gl) => gl.getParameter(gl.SAMPLES) > 1;
  after(GL, 'drawArrays', (gl) => isMultisampled(gl) && calls.push('draw'));
  after(GL, 'blitFramebuffer', (_gl, _result, ...rest) =>
    calls.push(rest[8] === GL.COLOR_BUFFER_BIT ? 'copy colour' : 'copy depth'),
  );
  after(GL, 'invalidateFramebuffer', (gl, _result, _target, attachments) => {
    if (isMultisampled(gl)) calls.push(`discard ${attachments.map((name) => names[name]).join(' ')}`);
  });
  await compositor.drawAndWait(frame);
  expect(calls).toEqual(['draw', 'draw', 'draw', ...ending]);
});

test.each(BACKENDS)('on %s the picture is the same however its frame is broken up', async (kind) => {
  // No bloom, since a picture in bands has its halo made by other passes.
  const options = { ...SIZE, look: { bloom: 0 } };
  const { compositor, frame, drawPixels } = await prepared(kind, SOLIDS_AND_CLOUD, options);
  cutSubmissions(false);
  const whole = await drawPixels();
  expect(countOf(whole, (value, i) => i % 4 < 2 && value > 100)).toBeGreaterThan(100);
  const errorOf = async (drawing) => largest(differences(whole, await drawing));

  cutSubmissions(true);
  expect(await errorOf(drawPixels())).toBe(0);

  const read = vi.fn(() => readByName(compositor, frame, 'positions', { count: 1 }));
  expect(await errorOf(drawPixels(read))).toBe(0);
  expect(read.mock.calls.length).toBeGreaterThanOrEqual(2);

  const otherView = { ...frame, toClip: mat4n.rotateZ(frame.toClip, 1) };
  const giveUp = (done) => done > 0 && Promise.reject(new Error('enough'));
  await expect(compositor.draw(otherView, { watch: giveUp })).rejects.toThrow('enough');
  expect(await errorOf(drawPixels())).toBe(0);

  limitBands(kind, SIZE.height / 2);
  await compositor.prepare({ ...frame, look: { ...frame.look } });
  const banded = await drawPixels();
  // A band's corners round differently, which can move an edge past a sample.
  expect(countOf(differences(whole, banded), (error) => error > 1)).toBeLessThan(whole.length / 500);
  cutSubmissions(false);
  expect(await drawPixels()).toEqual(banded);
});
