import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { createData, createEngine, createRenderer } from '../../src/index.ts';
import { sceneWith, tablePicture } from '../support/pictures.js';
import { disposeShared, makeElement, pixelsOf } from './harness.js';

/** It draws only its background, since each new context compiles the shaders again. */
const scene = sceneWith(tablePicture(createData(Float32Array.of(1, 2, 3, 4))));
const SIZE = { width: 16, height: 16 };

beforeAll(disposeShared);

/** Paused engines, one under another, and all that they report. */
async function stack(count, gap) {
  const events = [];
  const start = async () => {
    const element = makeElement(SIZE.width, SIZE.height);
    element.style.marginBottom = gap;
    const engine = await createEngine(element, { scene, backend: 'webgl2', background: 'red', maxFps: 2 });
    onTestFinished(() => engine.dispose());
    engine.pause();
    for (const name of ['halt', 'error']) engine.on(name, ({ message }) => events.push(message));
    return { engine, element };
  };
  return { views: await Promise.all(Array.from({ length: count }, start)), events };
}

const hasContext = ({ engine }) => !engine.canvas.getContext('webgl2').isContextLost();

/** Whether the topmost canvas is red. */
async function showsPicture({ element }) {
  const context = new OffscreenCanvas(SIZE.width, SIZE.height).getContext('2d');
  context.drawImage([...element.querySelectorAll('canvas')].at(-1), 0, 0);
  return context.getImageData(0, 0, SIZE.width, SIZE.height).data.some((red, i) => i % 4 === 0 && red > 60);
}

/** What another library would do: it takes every context that the browser allows. Returns what frees them. */
function crowdOut() {
  const others = Array.from({ length: 16 }, () => new OffscreenCanvas(1, 1).getContext('webgl2'));
  return () => {
    for (const gl of others) gl.getExtension('WEBGL_lose_context')?.loseContext();
  };
}

test('20 paused engines, scrolled through three times, each draw when in view', async () => {
  const { views, events } = await stack(20, '200vh');
  onTestFinished(() => scrollTo(0, 0));
  for (const view of [...views, ...views, ...views]) {
    view.element.scrollIntoView();
    await expect.poll(() => hasContext(view) && showsPicture(view), { interval: 10 }).toBe(true);
  }
  await expect.poll(() => views.filter(hasContext).length).toBe(4);
  expect([hasContext(views[0]), await showsPicture(views[0])]).toEqual([false, true]);
  expect([...(await views[0].engine.read('records'))]).toEqual([1, 2, 3, 4]);
  for (const { engine } of views) engine.dispose();
  expect([events, views.filter(hasContext)]).toEqual([[], []]);
});

test('of 17 engines in view, all show their picture, and one that cannot play says why until it can', async () => {
  const { views, events } = await stack(17, '0');
  await expect.poll(async () => (await Promise.all(views.map(showsPicture))).every(Boolean)).toBe(true);
  for (const { engine } of views) engine.play();
  const findLeftOut = () =>
    views.filter(({ element }) => element.textContent.includes('cap on WebGL contexts'));
  await expect.poll(() => [findLeftOut().length, views.filter(hasContext).length]).toEqual([1, 16]);
  const [leftOut] = findLeftOut();
  expect([leftOut.engine.device.reason, await showsPicture(leftOut)]).toEqual([
    expect.stringContaining('cap on WebGL contexts'),
    true,
  ]);
  const capped = vi.fn();
  leftOut.engine.on('capped', capped);
  views.find(hasContext).engine.pause();
  await expect
    .poll(() => [hasContext(leftOut), leftOut.element.querySelectorAll('canvas, p').length])
    .toEqual([true, 1]);
  expect([events, capped.mock.calls]).toEqual([[], [[false]]]);
});

test("a renderer's own canvas gives way, and comes back", async () => {
  const canvas = Object.assign(document.createElement('canvas'), SIZE);
  const renderer = await createRenderer({ scene, canvas, backend: 'webgl2' });
  onTestFinished(() => renderer.dispose());
  await renderer.renderAt(0);
  const before = await pixelsOf(canvas);
  const outdated = new Promise((resolve) => renderer.on('outdated', resolve));
  renderer.gpu.backend.slot.release();
  expect(canvas.getContext('webgl2').isContextLost()).toBe(true);
  await outdated;
  await renderer.renderAt(0);
  expect(await pixelsOf(canvas)).toEqual(before);
});

test("other libraries' contexts do not halt an engine", async () => {
  const { views, events } = await stack(1, '0');
  const [{ engine }] = views;
  for (let i = 0; i < 3; i++) {
    await engine.renderAt(0);
    crowdOut()();
    expect(hasContext(views[0])).toBe(false);
    await expect.poll(() => showsPicture(views[0])).toBe(true);
  }
  expect(events).toEqual([]);
});
