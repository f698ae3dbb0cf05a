import { describe, expect, test, vi } from 'vitest';
import { createEngine } from '../../src/index.ts';
import { swarm } from '../../src/scenes/index.ts';
import {
  BACKENDS,
  borrow,
  brightnessOf,
  frames,
  largest,
  makeElement,
  NO_BLOOM,
  start,
  sum,
} from './harness.js';

const spyOnAll = (owner, names) => names.map((name) => vi.spyOn(owner.prototype, name));
const callsOf = (spies) => sum(spies.map((spy) => spy.mock.calls.length));

test('bad options are refused, and leave the element empty', async () => {
  const element = makeElement();
  await expect(createEngine(null, { scene: swarm })).rejects.toThrow('needs an element');
  await expect(createEngine(element, { scene: 'swarm' })).rejects.toThrow('scene must be a scene');
  await expect(createEngine(element, { scene: swarm, backend: 'metal' })).rejects.toThrow(
    'auto, webgpu, webgl2',
  );
  await expect(createEngine(element, { scene: swarm, params: { count: 0 } })).rejects.toThrow(
    'count must be',
  );
  expect(element.children).toHaveLength(0);
});

test("a scene's own mistakes are named, and reach the console if nobody listens", async () => {
  const altered = (alter) => ({ ...swarm, describe: (params) => alter(swarm.describe(params)) });
  const sizeless = altered((picture) => ({ ...picture, cloud: { ...picture.cloud, size: undefined } }));
  await expect(createEngine(makeElement(), { scene: sizeless })).rejects.toThrow(
    "A cloud's size must be a number",
  );

  // This one shows only once time has moved on.
  const engine = await createEngine(makeElement(), {
    scene: altered((picture) => ({ ...picture, animate: (time) => (time > 0 ? { swarm: {} } : {}) })),
    params: { count: 3000 },
  });
  await expect.poll(() => String(console.error.mock.calls)).toContain('needs "swarm.seed" to be');
  expect([engine.playing, console.error.mock.calls.length]).toEqual([false, 1]);
  console.error.mockClear();
  engine.dispose();
});

test('an element with no height of its own gets a 16:9 picture', async () => {
  const { engine, element, canvas } = await start('auto', { count: 10 });
  element.style.height = '';
  await engine.renderAt(0);
  expect([engine.backend, canvas().width, canvas().height]).toEqual(['webgpu', 320, 180]);
});

describe.each(BACKENDS)('%s', (backend) => {
  test('set makes all of its changes or none, and never snaps a value', async () => {
    const { engine } = await borrow(backend, { count: 3000 });
    const before = engine.params;
    for (const [changes, message] of [
      [{ count: 4e9 + 1 }, 'count must be a whole number from 1 to 4,000,000,000, not 4000000001.'],
      [{ count: '5' }, 'not "5"'],
      [{ size: Number.NaN }, 'size must be a number from 0.5 to 32, not NaN.'],
      [{ mode: 'flock' }, 'mode must be one of controls, marker, cloud'],
      [{ colour: 1 }, 'There is no parameter "colour"'],
      [{ count: 2e6, style: 'solid' }, 'at most 1,000,000 with style=solid'],
      [{ count: 6e7, trail: 1 }, 'at most 50,000,000 with a trail'],
    ]) {
      await expect(engine.set({ seed: 5, ...changes })).rejects.toThrow(message);
      expect(engine.params).toBe(before);
    }
    await Promise.all([engine.set({ count: 12_347 }), engine.set({ size: Math.PI })]);
    expect(engine.params).toEqual({ ...before, count: 12_347, size: Math.PI });
    expect(() => Object.assign(engine.params, { count: 1 })).toThrow(TypeError);
  });

  test('bad reads and times are refused with the reason', async () => {
    const { engine } = await borrow(backend, { count: 100 });
    await expect(engine.read('speeds')).rejects.toThrow('positions, controlPoints, phases');
    await expect(engine.read('positions', { first: 90, count: 11 })).rejects.toThrow(
      'count must be a whole number from 0 to 10',
    );
    await expect(engine.read('positions', { start: 3 })).rejects.toThrow('There are: first, count.');
    await expect(engine.read('positions', 3)).rejects.toThrow('must be { first, count }');
    await expect(engine.read('hits')).rejects.toThrow('style=glow');
    await expect(engine.renderAt(Number.NaN)).rejects.toThrow('time must be');
    expect(await engine.read('phases', { first: 100 })).toHaveLength(0);
    const lighter = engine.set({ count: 4e9 });
    const refusal = engine.read('positions');
    await Promise.all([lighter, expect(refusal).rejects.toThrow('Pass first and count')]);
  });

  test('a read or an export is of the moment of its call, whatever is set next', async () => {
    const { engine } = await borrow(backend, { count: 300_000 }, { width: 64, height: 36 });
    const take = async () => {
      const [positions, png] = await Promise.all([
        engine.read('positions', { count: 4 }),
        engine.export('png'),
      ]);
      return [positions, await png.bytes()];
    };
    const before = await take();
    const [, hurried] = await Promise.all([
      engine.renderAt(0),
      take(),
      engine.set({ seed: 2, count: 1_100_000 }),
    ]);
    expect(hurried).toEqual(before);
    expect((await take())[0]).not.toEqual(before[0]);
    expect(sum(await engine.read('hits'))).toBe(1_100_000);
  });

  test.each([{ count: 5000 }, { count: 50, trail: 1 }])(
    'playing %o allocates nothing, and a pause submits nothing',
    async (params) => {
      const { engine } = await start(backend, params, { width: 64, height: 64 });
      await engine.renderAt(0);
      const allocations = [
        ...spyOnAll(GPUDevice, ['createBuffer', 'createTexture', 'createShaderModule']),
        ...spyOnAll(WebGL2RenderingContext, [
          'createBuffer',
          'createTexture',
          'createFramebuffer',
          'bufferData',
          'createProgram',
        ]),
      ];
      const groups = vi.spyOn(GPUDevice.prototype, 'createBindGroup');
      const views = vi.spyOn(GPUTexture.prototype, 'createView');
      const work = [...spyOnAll(GPUQueue, ['submit']), ...spyOnAll(WebGL2RenderingContext, ['drawArrays'])];
      engine.play();
      await expect.poll(() => engine.stats.frames).toBeGreaterThan(10);
      expect(engine.time).toBeGreaterThan(0);
      expect(engine.stats.markersPerSecond).toBeGreaterThan(0);
      await engine.renderAt(1);
      expect(callsOf(allocations)).toBe(0);
      // A canvas gives a new texture for each frame, which a compute shader can reach only through a new group.
      const screens = new Set(views.mock.results.map(({ value }) => value));
      for (const [{ entries }] of groups.mock.calls)
        expect(entries.some(({ resource }) => screens.delete(resource))).toBe(true);

      const submitted = callsOf(work);
      await frames(10);
      expect(callsOf(work)).toBe(submitted);
      await engine.renderAt(1);
      const afresh = callsOf(work);
      expect(afresh).toBeGreaterThan(submitted);
      await engine.set({ seed: 2 });
      await expect.poll(() => callsOf(work)).toBeGreaterThan(afresh);
    },
  );

  test('it follows its element through a size of zero and back', async () => {
    const { engine, element, canvas } = await start(backend, { count: 5000 }, NO_BLOOM);
    engine.play();
    for (const style of ['width:0;height:50px', 'width:50px;height:0', 'display:none']) {
      element.style.cssText = style;
      await frames(3);
    }
    await engine.renderAt(1);
    element.style.cssText = 'width:123px;height:77px';
    await expect.poll(() => [canvas().width, canvas().height]).toEqual([123, 77]);
    expect(largest(await brightnessOf(canvas()))).toBeGreaterThan(150);
  });

  test('a frame of four billion shows progress, lets other calls in, and gives way to a lower count', async () => {
    const { engine } = await start(backend, { count: 4e9, flocks: 0 }, NO_BLOOM);
    const progress = [];
    engine.on('progress', (done) => progress.push(done));
    const rendered = engine.renderAt(1);
    await expect.poll(() => progress.length).toBeGreaterThan(2);
    expect(await engine.read('positions', { first: 4e9 - 1 })).toHaveLength(3);
    await engine.setBackend(backend);
    expect(engine.stats.frames).toBe(0);
    await engine.set({ count: 5000 });
    await rendered;
    expect(sum(await engine.read('hits'))).toBe(5000);
    expect(progress.at(-2)).toBeLessThan(0.5);
    expect(progress.at(-1)).toBe(1);
  });

  test('dispose removes the canvas, frees the memory and ends a frame in progress', async () => {
    const { engine, element } = await start(backend, { count: 4e9 }, NO_BLOOM);
    const rendered = engine.renderAt(1);
    await frames(3);
    engine.dispose();
    await expect(rendered).rejects.toThrow('disposed');
    await expect(engine.set({ count: 1 })).rejects.toThrow('disposed');
    expect(() => engine.play()).toThrow('disposed');
    expect([element.children.length, engine.stats.gpuBytes, engine.playing, engine.params.count]).toEqual([
      0,
      0,
      false,
      4e9,
    ]);
  });
});
