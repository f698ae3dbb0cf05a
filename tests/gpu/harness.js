import { expect, onTestFinished } from 'vitest';
import { createEngine } from '../../src/index.ts';
import { swarm } from '../../src/scenes/index.ts';

export const BACKENDS = ['webgpu', 'webgl2'];

export function makeElement(width = 320, height = 180) {
  const element = document.body.appendChild(document.createElement('div'));
  element.style.cssText = `width:${width}px;height:${height}px`;
  onTestFinished(() => element.remove());
  return element;
}

/** A paused engine that is disposed after the test, which fails if it reported an error. */
export async function start(backend, params = {}, { scene = swarm, width, height, errors } = {}) {
  const element = makeElement(width, height);
  const engine = await createEngine(element, { scene, params, backend });
  engine.pause();
  engine.time = 0;
  const unexpected = [];
  engine.on('error', (error) => (errors ?? unexpected).push(error));
  onTestFinished(() => {
    engine.dispose();
    expect(unexpected).toEqual([]);
  });
  if (backend !== 'auto') expect(engine.backend).toBe(backend);
  return { engine, element, canvas: () => element.querySelector('canvas') };
}

/** Through a file, since `drawImage` finds a WebGPU canvas empty once it has been shown. */
export async function pixelsOf(canvas) {
  const image = await createImageBitmap(await new Promise((resolve) => canvas.toBlob(resolve)));
  const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const pixels = context.getImageData(0, 0, canvas.width, canvas.height).data;
  // The backdrop is never quite black, so a blank canvas cannot pass for a picture.
  expect(pixels[2]).toBeGreaterThan(0);
  return pixels;
}

/** The brightest channel of each pixel. */
export async function brightnessOf(canvas) {
  const pixels = await pixelsOf(canvas);
  return new Uint8Array(pixels.length / 4).map((_, i) =>
    Math.max(pixels[4 * i], pixels[4 * i + 1], pixels[4 * i + 2]),
  );
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;
export const largest = (values) =>
  values.reduce((most, value) => Math.max(most, value), Number.NEGATIVE_INFINITY);
export const countOf = (values, test) =>
  values.reduce((count, value, i) => count + Number(test(value, i)), 0);
export const differences = (a, b) => Float64Array.from(a, (value, i) => Math.abs(value - b[i]));

export function frames(count) {
  return Array.from({ length: count }).reduce(
    (wait) => wait.then(() => new Promise(requestAnimationFrame)),
    Promise.resolve(),
  );
}
