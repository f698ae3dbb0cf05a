import { describe, expect, test, vi } from 'vitest';
import { createEngine } from '../../src/index.ts';
import { planet, swarm } from '../../src/scenes/index.ts';
import floatTable from '../shaders/float_table.wgsl?reader';
import fill from '../shaders/mesh.wgsl?kernel';
import { pileLayer, RED, sceneWith, squareLayer, tablePicture } from '../support/pictures.js';
import { exhaustMemory, lose, spoilCommands } from './faults.js';
import {
  BACKENDS,
  borrow,
  differences,
  largest,
  makeElement,
  NO_BLOOM,
  pixelsOf,
  start,
  sum,
} from './harness.js';

const small = { width: 48, height: 32, ...NO_BLOOM };
const filled = (value) => ({ width: 1, height: 1, shader: fill, uniforms: { fill: { value } } });

describe.each(BACKENDS)('%s', (backend) => {
  test('a picture that does not fit its shaders is refused each time, and the old one goes on', async () => {
    const { engine, canvas } = await borrow(backend, { count: 5000 }, small);
    await engine.renderAt(1);
    const before = await pixelsOf(canvas());
    const mistakes = [
      [{ ...pileLayer(5), uniforms: {} }, 'tests/shaders/pile.wgsl needs the uniform "batch"'],
      [tablePicture({ ...filled(RED), uniforms: {} }), 'tests/shaders/mesh.wgsl needs the uniform "fill"'],
      [tablePicture(filled(1)), 'needs "fill.value" to be a list of 3'],
      [
        { ...tablePicture(filled(RED)), readers: { a: { shader: floatTable, records: 1, components: 4 } } },
        'float_table.wgsl must declare "points"',
      ],
      [{ layers: [squareLayer(RED), squareLayer(RED, undefined, 'sprite')] }, 'can draw only sprites'],
    ];
    for (const [picture, message] of [...mistakes, ...mistakes]) {
      await expect(engine.show(sceneWith(picture))).rejects.toThrow(message);
      await expect(createEngine(makeElement(), { scene: sceneWith(picture), backend })).rejects.toThrow(
        message,
      );
    }
    await engine.renderAt(1);
    expect([engine.scene, largest(differences(before, await pixelsOf(canvas())))]).toEqual([swarm, 0]);
  });

  test('no call reports success while the GPU refuses its commands', async () => {
    const scene = (value) => sceneWith({ ...tablePicture(filled(value)), layers: [pileLayer(50)] });
    const { engine, element } = await start(backend, {}, { scene: scene([1, 2, 3]), ...small });
    element.hidden = true;
    await engine.renderAt(0);
    await engine.read('records');

    const mend = spoilCommands();
    for (const call of [
      () => engine.renderAt(1),
      () => engine.read('hits'),
      () => engine.read('records'),
      () => engine.export('png', { width: 8, height: 8 }),
      () => engine.show(scene([4, 5, 6])),
      () => createEngine(makeElement(), { scene: scene([4, 5, 6]), backend }),
    ])
      await expect(call()).rejects.toThrow('The GPU refused a command');
    mend();
    // The refused build had written over this table.
    expect([...(await engine.read('records')), sum(await engine.read('hits'))]).toEqual([1, 2, 3, 1, 50]);
  });

  test('a live frame that the GPU refuses is reported, and pauses the engine', async () => {
    const errors = [];
    const { engine } = await start(backend, {}, { scene: sceneWith(pileLayer(5)), errors, ...small });
    await engine.renderAt(0);
    const mend = spoilCommands();
    await engine.show(sceneWith(pileLayer(6)));
    engine.play();
    await expect
      .poll(() => [engine.playing, errors[0]?.message])
      .toEqual([false, expect.stringContaining('refused a command')]);
    await expect(engine.renderAt(0)).rejects.toThrow('refused a command');
    mend();
    await engine.renderAt(0);
  });

  test('a refused change takes neither the change nor the resize behind it along', async () => {
    const { engine, element, canvas } = await start(backend, { level: 1 }, { scene: planet, ...small });
    exhaustMemory(backend, (width) => width > 200);
    const requests = [engine.set({ level: 7 }), engine.set({ seed: 9 })];
    element.style.width = '70px';
    const outcomes = await Promise.allSettled([...requests, engine.renderAt(0)]);
    expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'fulfilled', 'fulfilled']);
    expect([engine.params.level, engine.params.seed, canvas().width]).toEqual([1, 9, 70]);
  });

  test('a size that was refused is reported once, and tried again after the next change', async () => {
    const errors = [];
    // The bloom's textures are what a new size runs out of memory for.
    const { engine, element, canvas } = await start(backend, { count: 5000 }, { errors, ...small, look: {} });
    const relieve = exhaustMemory(backend);
    element.style.width = '70px';
    await engine.renderAt(0);
    await engine.renderAt(1);
    relieve();
    expect([errors.length, canvas().width]).toEqual([1, 48]);
    await engine.set({ seed: 2 });
    await expect.poll(() => canvas().width).toBe(70);
  });

  test('hits are of the moment of their call, whatever is set next', async () => {
    const { engine } = await borrow(backend, { count: 5000 }, small);
    const [before, , after] = await Promise.all([
      engine.read('hits'),
      engine.set({ count: 7000 }),
      engine.read('hits'),
    ]);
    expect([sum(before), sum(after)]).toEqual([5000, 7000]);
  });
});

test('a context that is lost just before a fence is recovered from', async () => {
  const { engine, canvas } = await start('webgl2', { count: 5000 }, small);
  const { fenceSync } = WebGL2RenderingContext.prototype;
  const lostCanvas = canvas();
  vi.spyOn(WebGL2RenderingContext.prototype, 'fenceSync').mockImplementationOnce(function (...rest) {
    lose(lostCanvas, 'webgl2');
    return fenceSync.apply(this, rest);
  });
  await engine.renderAt(1);
  expect([canvas() === lostCanvas, sum(await engine.read('hits'))]).toEqual([false, 5000]);
});

test('auto goes back to WebGPU when the shader that failed there is no longer shown', async () => {
  const { engine } = await start('auto', { count: 5000 }, small);
  await engine.show(sceneWith(tablePicture(filled(RED))));
  await engine.show(
    sceneWith(
      tablePicture({ ...filled(RED), shader: { ...fill, id: 'bad', loadWgsl: async () => 'not WGSL' } }),
    ),
  );
  expect([engine.backend, ...(await engine.read('records'))]).toEqual(['webgl2', ...RED, 1]);
  await engine.show(swarm, { count: 5000 });
  expect([engine.backend, sum(await engine.read('hits'))]).toEqual(['webgpu', 5000]);
});
