import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { SPARE_PIPELINES } from '../../src/gpu/pipeline-cache.ts';
import { createData, createRenderer, framing, integer } from '../../src/index.ts';
import { coaster, planet, starfield, swarm, toroid } from '../../src/scenes/index.ts';
import doubled from '../shaders/doubled.wgsl?kernel';
import fill from '../shaders/mesh.wgsl?kernel';
import { NullGpu } from '../support/null-backend.js';
import { pileLayer, sceneWith, tablePicture } from '../support/pictures.js';

const filled = (value, shader = fill) => ({
  width: 1,
  height: 1,
  shader,
  uniforms: { fill: { value: [value, 0, 0] } },
});
const withKernel = (id) => sceneWith(tablePicture(filled(1, { ...fill, id })));
const first = async (renderer) => (await renderer.read('records', { count: 1 }))[0];

const slider = {
  name: 'slider',
  params: { value: integer({ default: 0, min: 0, max: 1000 }) },
  describe: ({ value }) => ({ rig: framing([1, 1, 1]), ...tablePicture(filled(value)) }),
};

test('every scene draws with no DOM, and gives each shader just what it asks for', async () => {
  const gpu = new NullGpu();
  const renderer = await gpu.start(swarm);
  const views = [planet, starfield, toroid, coaster].map((scene) => [scene, {}]);
  for (const mode of swarm.params.mode.options)
    for (const style of ['solid', 'glow'])
      views.push([swarm, { mode, style, count: 9, trail: 1, construction: true }]);
  for (const view of views) {
    await renderer.show(...view);
    await renderer.renderAt(1);
  }
  expect([gpu.calls.present, gpu.misuses]).toEqual([views.length, []]);
});

test('a dragged slider builds its first value and its last, and no backlog', async () => {
  const gpu = new NullGpu();
  const renderer = await gpu.start(slider);
  await Promise.all(Array.from({ length: 100 }, (_, i) => renderer.set({ value: i + 1 })));
  expect([renderer.stats.builds, await first(renderer)]).toEqual([3, 100]);
});

test('an aborted export rejects while the job ahead of it is still running', async () => {
  const gpu = new NullGpu();
  const renderer = await gpu.start(slider);
  gpu.delay = () => new Promise(() => {});
  const blocked = renderer.renderAt(1);
  const cancel = new AbortController();
  const exported = renderer.export('png', { signal: cancel.signal });
  cancel.abort();
  await expect(exported).rejects.toThrow('aborted');
  renderer.dispose();
  await expect(blocked).rejects.toThrow('disposed');
});

test('a slow frame that gave way does not draw over a later one', async () => {
  const gpu = new NullGpu();
  vi.spyOn(performance, 'now').mockImplementation(() => gpu.nowMs);
  onTestFinished(() => vi.restoreAllMocks());
  const renderer = await gpu.start(swarm, { count: 1e8 });
  const seconds = [];
  gpu.canRun = (_, { frame, cloud }) => !cloud || seconds.push(frame.seconds);
  await Promise.all([renderer.renderAt(1), renderer.set({ count: 5000 }), renderer.renderAt(2)]);
  expect([seconds[0], seconds.at(-1), seconds.length < 10]).toEqual([1, 2, true]);
});

test('a refused change leaves the camera where it was', async () => {
  const gpu = new NullGpu();
  const renderer = await gpu.start(toroid, { segments: 8 });
  renderer.orbit = { ...renderer.orbit, yaw: 77, zoom: 2 };
  const { orbit } = renderer;
  gpu.canAllocate = () => false;
  for (const change of [
    () => renderer.set({ view: 'top', segments: 9 }),
    () => renderer.set({ hole: 9, segments: 9 }, { holdsCamera: true }),
    () => renderer.show(planet),
  ]) {
    await expect(change()).rejects.toThrow('out of memory');
    expect(renderer.orbit).toEqual(orbit);
  }
});

test("a scene's own camera rules take the place of named views", async () => {
  const cameraRules = {
    home: ({ value }) => ({ yaw: value }),
    returnsOnSet: (changes) => changes.value > 0,
    returnsOnShow: () => true,
    onMove: ({ value }) => (value > 0 ? { value: 0 } : undefined),
  };
  const renderer = await new NullGpu().start({ ...slider, cameraRules }, { value: 5 });
  await renderer.set({ value: 40 });
  expect(renderer.orbit.yaw).toBe(40);
  renderer.orbit = { ...renderer.orbit, yaw: 3 };
  expect([await first(renderer), renderer.orbit.yaw]).toEqual([0, 3]);
});

describe('pipelines', () => {
  test('five requests at once compile once', async () => {
    const gpu = new NullGpu();
    const backend = await gpu.open('webgl2');
    await Promise.all([1, 2, 3, 4, 5].map(() => backend.compile({ ...fill }, 'rgba32uint')));
    expect([gpu.calls.compile, backend.livePipelines]).toEqual([1, 1]);
  });

  test('a hundred shaders leave only a few behind, and never evict one in use', async () => {
    const gpu = new NullGpu();
    const renderer = await gpu.start(slider);
    for (let edit = 0; edit < 100; edit++) await renderer.show(withKernel(`edit ${edit}`));
    await renderer.renderAt(0);
    expect(gpu.backends[0].livePipelines).toBe(SPARE_PIPELINES + 2);
    const { compile } = gpu.calls;
    await renderer.show(withKernel('edit 90'));
    expect(gpu.calls.compile).toBe(compile);
  });

  test('one that fails everywhere is refused, and WebGPU goes on', async () => {
    const gpu = new NullGpu();
    gpu.canCompile = ({ id }) => id !== 'bad';
    const renderer = await gpu.start(slider);
    await expect(renderer.show(withKernel('bad'))).rejects.toThrow('tests/shaders/mesh.wgsl did not compile');
    expect([renderer.scene, gpu.openBackends]).toEqual([slider, [gpu.backends[0]]]);
    gpu.canCompile = () => true;
    await renderer.show(withKernel('bad'));
    expect(renderer.backend).toBe('webgpu');
  });

  test('one that fails on WebGPU alone has auto use WebGL2 for just as long as it is shown', async () => {
    const gpu = new NullGpu();
    gpu.canCompile = ({ id }, kind) => id !== 'bad' || kind === 'webgl2';
    const renderer = await gpu.start(slider);
    await renderer.show(withKernel('bad'));
    await renderer.show(withKernel('bad'));
    expect([renderer.backend, gpu.backends.length]).toEqual(['webgl2', 2]);
    expect(renderer.device.reason).toContain('did not compile');
    await renderer.show(slider);
    expect([renderer.backend, renderer.device.reason]).toEqual([
      'webgpu',
      expect.stringContaining('fastest'),
    ]);
  });

  test('auto also goes back to WebGPU when only the curves of a cloud were at fault', async () => {
    const gpu = new NullGpu();
    gpu.canCompile = ({ id }, kind) => id !== 'bad' || kind === 'webgl2';
    const layer = pileLayer(1);
    const bad = { ...fill, id: 'bad', verb: 'curves', bindings: [] };
    const amounts = { longest: 1, length: 1, typicalLength: 1, bend: 0 };
    const curves = { shader: { plain: bad, occluded: bad }, count: () => 1, ...amounts };
    const renderer = await gpu.start(sceneWith({ ...layer, cloud: { ...layer.cloud, curves } }));
    expect(renderer.backend).toBe('webgl2');
    await renderer.show(sceneWith(layer));
    expect(renderer.backend).toBe('webgpu');
  });
});

describe('data', () => {
  const ROW = 4096;
  const record = (value) => Float32Array.of(value, 0, 0, 0);

  test('any updates give what an array would, and leave every earlier version as it was', () => {
    const length = 2 * ROW + 5;
    const anyUpdate = fc.tuple(fc.nat(length), fc.nat(length), fc.boolean());
    const contents = (version) =>
      Buffer.concat(version.map(({ buffer }) => Buffer.from(buffer))).subarray(0, 16 * length);
    fc.assert(
      fc.property(fc.array(anyUpdate, { maxLength: 6 }), (updates) => {
        const model = new Float32Array(4 * length);
        const data = createData(model);
        const kept = [];
        for (const [number, [a, b, isKept]] of [...updates, [0, 0, true]].entries()) {
          const floats = new Float32Array(4 * Math.abs(a - b) + 1).map((_, i) => i + number).subarray(1);
          data.update(floats, Math.min(a, b));
          model.set(floats, 4 * Math.min(a, b));
          if (isKept) kept.push([data.version, Buffer.from(model.slice().buffer)]);
        }
        for (const [version, expected] of kept) expect(contents(version).equals(expected)).toBe(true);
      }),
      { numRuns: 40 },
    );
  });

  test.each([
    [() => createData([1, 2, 3, 4]), 'createData needs a Float32Array, and was given Array.'],
    [() => createData(new Float32Array(6)), '6 is no multiple of four'],
    [() => createData(new Float32Array(4 * 2 ** 25 + 4)), 'at most 33,554,432 records'],
    [() => createData(record(1)).update(record(2), 1), 'This update needs 2 records, and the data has 1.'],
    [() => createData(record(1)).update(record(2), -1), 'firstRecord must be a whole number from 0 to 1'],
  ])('bad input is refused: %#', (act, message) => {
    expect(act).toThrow(message);
  });

  test('an upload goes in slices, and an update sends only its own rows', async () => {
    const gpu = new NullGpu();
    const data = createData(new Float32Array(4 * 1000 * ROW));
    const renderer = await gpu.start(sceneWith(tablePicture(data)));
    expect(gpu.calls.write).toBe(1000);
    // Two slices of 2 MiB.
    expect(gpu.mostUnfinishedRows).toBeLessThanOrEqual(64);
    data.update(new Float32Array(8), 500 * ROW - 1);
    await renderer.renderAt(0);
    await renderer.renderAt(1);
    expect(gpu.calls.write).toBe(1002);
  });

  test('a read is of the data at its call, also through a kernel', async () => {
    const data = createData(record(1));
    const table = { width: 1, height: 1, shader: doubled, tables: { source: data } };
    const renderer = await new NullGpu().start(sceneWith(tablePicture(table)));
    const reads = [2, 3, 4].map((value) => {
      const read = first(renderer);
      data.update(record(value));
      return read;
    });
    expect([...(await Promise.all(reads)), await first(renderer)]).toEqual([1, 2, 3, 4]);
  });

  test('a renderer hears of updates only while it shows the data', async () => {
    const data = createData(record(1));
    const renderer = await new NullGpu().start(sceneWith(tablePicture(data)));
    let heard = 0;
    // Any change makes the renderer listen anew.
    renderer.on('outdated', () => heard++ < 9 && renderer.setCamera(null));
    data.update(record(2));
    await renderer.show(slider);
    data.update(record(3));
    expect(heard).toBe(1);
  });
});

test.each([
  [{}, 'width must be a whole number'],
  [{ width: 9, height: 9, colour: 1 }, 'There is no option "colour"'],
  [{ width: 9, height: 9, device: {} }, 'device must be a GPUDevice'],
  [{ canvas: 'canvas' }, 'canvas must be an OffscreenCanvas'],
  [{ width: 9, height: 9, background: 'bleu' }, 'background must be a CSS colour'],
  [{ width: 9, height: 9, camera: { view: [1] } }, 'camera.projection must be 16 finite numbers'],
  [{ width: 9, height: 9, camera: { viewProjection: new Float32Array(16) } }, 'cannot be inverted'],
  [{ width: 9, height: 9 }, 'In Node, pass a device'],
])('createRenderer refuses %j', async (options, message) => {
  await expect(createRenderer({ scene: slider, ...options })).rejects.toThrow(message);
});
