import { describe, expect, test, vi } from 'vitest';
import { createEngine } from '../../src/index.ts';
import { Pacer } from '../../src/render/pacer.ts';
import { swarm } from '../../src/scenes/index.ts';
import { exhaustMemory, lose } from './faults.js';
import {
  BACKENDS,
  brightnessOf,
  differences,
  largest,
  makeElement,
  NO_BLOOM,
  pixelsOf,
  start,
  sum,
} from './harness.js';

const fail = () => Promise.reject(new Error('simulated fault'));
const never = () => new Promise(() => {});

test.each([
  [
    'no navigator.gpu',
    () => vi.spyOn(Navigator.prototype, 'gpu', 'get').mockReturnValue(undefined),
    'does not offer it',
  ],
  ['no adapter', () => vi.spyOn(GPU.prototype, 'requestAdapter').mockResolvedValue(null), 'no adapter'],
  [
    'a rejected adapter',
    () => vi.spyOn(GPU.prototype, 'requestAdapter').mockImplementation(fail),
    'simulated fault',
  ],
  [
    'a rejected device',
    () => vi.spyOn(GPUAdapter.prototype, 'requestDevice').mockImplementation(fail),
    'simulated fault',
  ],
  [
    'no answer',
    () => vi.spyOn(GPUAdapter.prototype, 'requestDevice').mockImplementation(never),
    'did not answer',
  ],
  [
    'a failed pipeline',
    () => vi.spyOn(GPUDevice.prototype, 'createComputePipelineAsync').mockImplementation(fail),
    'did not compile',
  ],
])('with %s, auto draws on WebGL2 and says why', async (_, cause, reason) => {
  cause();
  const { engine, element, canvas } = await start('auto', { count: 5000 }, NO_BLOOM);
  await engine.renderAt(1);
  expect(engine.backend).toBe('webgl2');
  expect(engine.device.reason).toContain(reason);
  expect(element.querySelectorAll('canvas')).toHaveLength(1);
  expect(largest(await brightnessOf(canvas()))).toBeGreaterThan(150);
});

test('auto gives up on a WebGPU whose every device is lost before it draws', async () => {
  const { getCurrentTexture } = GPUCanvasContext.prototype;
  vi.spyOn(GPUCanvasContext.prototype, 'getCurrentTexture').mockImplementation(function () {
    const texture = getCurrentTexture.call(this);
    this.getConfiguration().device.destroy();
    return texture;
  });
  const { engine } = await start('auto', { count: 5000 }, NO_BLOOM);
  await engine.renderAt(1);
  expect([engine.backend, engine.device.reason]).toEqual(['webgl2', expect.stringContaining('lost twice')]);
});

test('a back end that runs out of memory is not moved to', async () => {
  const { engine } = await start('webgpu', { count: 5000 }, NO_BLOOM);
  exhaustMemory('webgl2');
  await expect(engine.setBackend('webgl2')).rejects.toThrow('out of memory');
  expect([engine.backend, sum(await engine.read('hits'))]).toEqual(['webgpu', 5000]);
});

test('a pipeline that fails later also ends on WebGL2', async () => {
  const { engine } = await start('auto', { count: 10 }, NO_BLOOM);
  vi.spyOn(GPUDevice.prototype, 'createComputePipelineAsync').mockImplementation(fail);
  await engine.set({ count: 5000 });
  expect([engine.backend, sum(await engine.read('hits'))]).toEqual(['webgl2', 5000]);
});

test('a back end that was asked for is never swapped in silence', async () => {
  vi.spyOn(GPU.prototype, 'requestAdapter').mockResolvedValue(null);
  const refusal = 'WebGPU was asked for, but is not available: the browser found no adapter.';
  await expect(createEngine(makeElement(), { scene: swarm, backend: 'webgpu' })).rejects.toThrow(refusal);
  const { engine } = await start('webgl2', { count: 5000 }, NO_BLOOM);
  await expect(engine.setBackend('webgpu')).rejects.toThrow(refusal);
  expect([engine.device.choice, sum(await engine.read('hits'))]).toEqual(['webgl2', 5000]);
});

describe.each(BACKENDS)('%s', (backend) => {
  test('after a loss the same picture comes back by itself', async () => {
    const { engine, canvas } = await start(backend, { count: 20_000, seed: 4 });
    engine.orbit = { ...engine.orbit, yaw: 70 };
    await engine.renderAt(9.5);
    const [before, { frames }] = [await pixelsOf(canvas()), engine.stats];
    lose(canvas(), backend);
    await expect.poll(() => engine.stats.frames).toBeGreaterThan(frames);
    expect([engine.backend, engine.time, engine.playing]).toEqual([backend, 9.5, false]);
    expect(largest(differences(before, await pixelsOf(canvas())))).toBe(0);
  });

  test('a frame that a loss cuts short is drawn again in full', async () => {
    const count = backend === 'webgpu' ? 5e7 : 2e6;
    const { engine, canvas } = await start(backend, { count }, NO_BLOOM);
    const lostCanvas = canvas();
    const { submit } = Pacer.prototype;
    let slices = 0;
    vi.spyOn(Pacer.prototype, 'submit').mockImplementation(function () {
      if (++slices === 3) lose(lostCanvas, backend);
      return submit.call(this);
    });
    await engine.renderAt(1);
    expect(canvas()).not.toBe(lostCanvas);
    expect(sum(await engine.read('hits'))).toBe(count);
  });

  test('a third loss halts it until the user goes on', async () => {
    const { engine, canvas } = await start(backend, { count: 5000 }, NO_BLOOM);
    const halts = [];
    engine.on('halt', (error) => halts.push(error.message));
    engine.play();
    for (let loss = 0; loss < 3; loss++) {
      expect(halts).toEqual([]);
      const lostCanvas = canvas();
      lose(lostCanvas, backend);
      await expect.poll(() => canvas() !== lostCanvas || halts.length > 0).toBe(true);
    }
    expect([halts, engine.playing]).toEqual([[expect.stringContaining('lost 3 times')], false]);
    await engine.set({ count: 3000 });
    expect(sum(await engine.read('hits'))).toBe(3000);
  });

  test('running out of memory keeps the previous settings and says so', async () => {
    const errors = [];
    const { engine, element, canvas } = await start(backend, { count: 5000 }, { errors });
    await engine.renderAt(1);
    const [params, picture, { gpuBytes }] = [engine.params, await pixelsOf(canvas()), engine.stats];
    const message = 'The GPU ran out of memory. The previous settings were kept.';

    let relieve = exhaustMemory(backend);
    await expect(engine.set({ style: 'solid', seed: 3 })).rejects.toThrow(message);
    relieve();
    relieve = exhaustMemory(backend);
    element.style.width = '500px';
    await engine.renderAt(1);
    relieve();

    expect(errors.map((error) => error.message)).toEqual([message]);
    expect([engine.params, engine.stats.gpuBytes]).toEqual([params, gpuBytes]);
    expect(largest(differences(picture, await pixelsOf(canvas())))).toBe(0);
  });
});
