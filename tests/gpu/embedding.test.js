import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createEngine } from '../../src/index.ts';
import { Presenter } from '../../src/render/presenter.ts';
import { swarm } from '../../src/scenes/index.ts';
import { BACKENDS, countOf, frames, makeElement, NO_BLOOM } from './harness.js';

async function embed(options) {
  const element = makeElement(120, 80);
  const engine = await createEngine(element, {
    scene: swarm,
    params: { count: 3000 },
    ...NO_BLOOM,
    ...options,
  });
  onTestFinished(() => engine.dispose());
  return { engine, element, box: element.firstChild };
}

async function bytesOf(blob) {
  const context = new OffscreenCanvas(120, 80).getContext('2d');
  context.drawImage(await createImageBitmap(blob), 0, 0);
  return context.getImageData(0, 0, 120, 80).data;
}

describe.each(BACKENDS)('%s', (backend) => {
  test('two engines on one page have their own backgrounds, on screen and in an export', async () => {
    const params = { mode: 'marker' };
    const pair = await Promise.all(
      ['transparent', '#fe8'].map((background) =>
        embed({ backend, background, params, look: { palette: ['orange'] } }),
      ),
    );
    for (const [i, { engine, element }] of pair.entries()) {
      await engine.renderAt(1);
      for (const blob of [
        await new Promise((resolve) => element.querySelector('canvas').toBlob(resolve)),
        await engine.export('png'),
      ]) {
        const bytes = await bytesOf(blob);
        expect([...bytes.slice(0, 4)]).toEqual(i ? [255, 238, 136, 255] : [0, 0, 0, 0]);
        expect(
          countOf(bytes, (value, at) => at % 4 === 2 && value < 120 && bytes[at + 1] === 255),
        ).toBeGreaterThan(0);
      }
    }
  });

  test('aborting at any moment of start-up leaves nothing', async () => {
    for (const waits of [0, 1, 3]) {
      const [element, cancel] = [makeElement(), new AbortController()];
      const starting = createEngine(element, { scene: swarm, backend, signal: cancel.signal }).catch(
        (error) => error,
      );
      await frames(waits);
      cancel.abort();
      const result = await starting;
      expect([element.children.length, result.name === 'AbortError' || result.stats.gpuBytes === 0]).toEqual([
        0,
        true,
      ]);
    }
  });
});

test('nothing is drawn while the element is off screen', async () => {
  const { engine, element } = await embed();
  // The first frames are slow, and could still be under way after the element has gone.
  await expect.poll(() => engine.stats.frames).toBeGreaterThan(3);
  element.style.marginTop = '5000px';
  const framesSoon = async () => {
    const before = engine.stats.frames;
    await frames(10);
    return engine.stats.frames - before;
  };
  await expect.poll(framesSoon).toBe(0);
  await frames(30);
  expect(await framesSoon()).toBe(0);
  element.style.marginTop = '';
  await expect.poll(framesSoon).toBeGreaterThan(0);
});

test('the frame rate and the pixel ratio can be capped', async () => {
  vi.spyOn(window, 'devicePixelRatio', 'get').mockReturnValue(3);
  const { element } = await embed({ maxFps: 4, maxPixelRatio: 1.5 });
  // The instants that are drawn, since a busy machine can queue one frame late and the next on time.
  const { calls } = vi.spyOn(Presenter.prototype, 'drawLive').mock;
  await expect.poll(() => calls.length).toBeGreaterThan(6);
  const seconds = calls.map(([{ time }]) => time);
  expect(seconds[6] - seconds[2]).toBeGreaterThan(0.8);
  expect(element.querySelector('canvas').width).toBe(180);
});

test.each([
  ['polite', {}, false],
  ['polite', { ctrlKey: true }, true],
  ['full', {}, true],
  ['none', { ctrlKey: true }, false],
])('with %s controls and %o, the wheel is taken: %s', async (controls, keys, isTaken) => {
  const { engine, box } = await embed({ controls });
  const isLeft = box.dispatchEvent(new WheelEvent('wheel', { deltaY: 100, cancelable: true, ...keys }));
  expect([!isLeft, engine.orbit.zoom < 1, box.style.touchAction === 'none']).toEqual([
    isTaken,
    isTaken,
    controls === 'full',
  ]);
});

test('a bad or misspelt option is refused', async () => {
  await expect(embed({ maxFPS: 30 })).rejects.toThrow('There is no option "maxFPS"');
  await expect(embed({ background: 'bleu' })).rejects.toThrow('background must be a CSS colour');
});
