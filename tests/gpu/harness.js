import { expect, onTestFinished, vi } from 'vitest';
import { PipelineCache } from '../../src/gpu/pipeline-cache.ts';
import { createEngine } from '../../src/index.ts';
import { DEFAULT_LOOK } from '../../src/model/look.ts';
import { homeOrbit } from '../../src/model/scene.ts';
import { swarm } from '../../src/scenes/index.ts';

export const BACKENDS = ['webgpu', 'webgl2'];

/** For a new engine whose look does not matter. It then has fewer shaders to compile. */
export const NO_BLOOM = { look: { bloom: 0 } };

const offstage = document.documentElement.appendChild(document.createElement('div'));
offstage.style.cssText = 'position:fixed;top:0;left:-100000px';

export function makeElement(width = 320, height = 180, parent = document.body) {
  const element = parent.appendChild(document.createElement('div'));
  element.style.cssText = `width:${width}px;height:${height}px`;
  onTestFinished(() => element.remove());
  return element;
}

/** Pauses an engine for one test, which fails if it reported an error. */
function watch(engine, element, errors) {
  engine.pause();
  engine.time = 0;
  const unexpected = [];
  const stopListening = engine.on('error', (error) => (errors ?? unexpected).push(error));
  onTestFinished(() => {
    stopListening();
    expect(unexpected).toEqual([]);
  });
  return { engine, element, canvas: () => element.querySelector('canvas') };
}

/** A new, paused engine that is disposed after the test. */
export async function start(backend, params = {}, { scene = swarm, width, height, look, errors } = {}) {
  const element = makeElement(width, height);
  const engine = await createEngine(element, { scene, params, look, backend });
  if (backend !== 'auto') expect(engine.backend).toBe(backend);
  onTestFinished(() => engine.dispose());
  return watch(engine, element, errors);
}

/** An engine for each back end, which all the files share. */
const shared = {};

/**
 * Like `start`, but the engine has served earlier tests, since compiling shaders is most of a test's time. To borrow it
 * again ends the earlier loan. It is out of view, and so draws only when asked, unless it is to be `inView`.
 */
export async function borrow(backend, params = {}, { scene = swarm, width, height, look, inView } = {}) {
  const element = makeElement(width, height, inView ? document.body : offstage);
  vi.spyOn(PipelineCache.prototype, 'evict').mockImplementation(() => {});
  const used = shared[backend];
  used?.endLoan();
  if (used) element.append(used.box);
  const engine = used?.engine ?? (await createEngine(element, { scene, params, backend }));
  const { proxy, revoke } = Proxy.revocable(engine, {});
  shared[backend] = { engine, box: element.firstChild, endLoan: revoke };
  const lent = watch(engine, element);
  engine.background = null;
  engine.speed = 1;
  engine.renderer.setCamera(null);
  // Or it would keep its old size until the browser reports the new one.
  engine.sizer.fit();
  await Promise.all([engine.setLook({ ...DEFAULT_LOOK, ...look }), engine.show(scene, params)]);
  engine.orbit = homeOrbit(scene, engine.params);
  expect(engine.backend).toBe(backend);
  return { ...lent, engine: proxy };
}

/** The renderer of a borrowed engine, which takes an outside camera. */
export async function borrowRenderer(backend, { params, background = null, ...options }) {
  const { renderer } = (await borrow(backend, params, options)).engine;
  renderer.background = background;
  return renderer;
}

/** For tests that count the page's contexts. */
export function disposeShared() {
  for (const [backend, { engine }] of Object.entries(shared)) {
    engine.dispose();
    delete shared[backend];
  }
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
