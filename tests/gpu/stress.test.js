import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openBackend } from '../../src/gpu/open.ts';
import { Compositor } from '../../src/render/compositor.ts';
import { SAMPLE_SIZE } from '../../src/stress/check.ts';
import { runStressTest } from '../../src/stress/index.ts';
import { createTestedGpu } from '../../src/stress/tested-gpu.ts';
import { WORKLOAD } from '../../src/stress/workload.ts';
import { BACKENDS } from './harness.js';
import { trackLiveObjects } from './live-objects.js';

const SMALL = { ...WORKLOAD, width: 320, height: 180 };
/** Enough for the kernel that a real GPU is timed with. */
const CROWD = 1_100_000;

async function open(kind, workload) {
  const backend = await openBackend(kind, {});
  onTestFinished(() => backend.dispose());
  return createTestedGpu(await Compositor.on(backend), workload);
}

/** Sends each atomic addition of the real counting shaders through `body`, which sees `slot`, `amount` and `add`. */
function plantInWgsl(body) {
  const { createShaderModule } = GPUDevice.prototype;
  vi.spyOn(GPUDevice.prototype, 'createShaderModule').mockImplementation(function (descriptor) {
    let { code } = descriptor;
    const addition = /atomicAdd\(\s*&\s*(\w*counters)\[(.*?)\]\s*,/g;
    const [, counters] = [...code.matchAll(addition)][0] ?? [];
    if (counters) {
      code = `${code.replace(addition, 'faultyAdd(i32($2),')}
        fn add(slot: i32, amount: u32) -> u32 { return atomicAdd(&${counters}[slot], amount); }
        fn faultyAdd(slot: i32, amount: u32) { ${body} }`;
    }
    return createShaderModule.call(this, { ...descriptor, code });
  });
}

/** Runs `statement` at the end of the real vertex shaders that draw points. It sees the uniform `isFaulty`. */
function plantInGlsl(statement) {
  const { shaderSource } = WebGL2RenderingContext.prototype;
  vi.spyOn(WebGL2RenderingContext.prototype, 'shaderSource').mockImplementation(function (shader, source) {
    const faulty = `${source.replace('void main(', 'void soundMain(')}
uniform bool isFaulty;
void main() { soundMain(); ${statement} }`;
    shaderSource.call(this, shader, source.includes('gl_PointSize') ? faulty : source);
  });
}

describe.each(BACKENDS)('%s', (kind) => {
  test('a sound GPU is right at any count, also either side of a change of kernel', async () => {
    const subject = await open(kind, SMALL);
    for (const [round, count] of [1, SAMPLE_SIZE + 1, 2 ** 20, 2 ** 20 + 1].entries()) {
      expect(await subject.check(count, round)).toMatchObject({
        sampledMarkers: Math.min(count, SAMPLE_SIZE),
        wrongMarkers: 0,
        shareOnScreen: 1,
      });
    }
  });

  test('a sound GPU is right at the full size, where rounding moves markers furthest', async () => {
    expect((await (await open(kind, WORKLOAD)).check(CROWD, 5)).wrongMarkers).toBe(0);
  });
});

test('a sound GPU that blends only half floats is right, also where a pixel holds thousands', async () => {
  const { getExtension } = WebGL2RenderingContext.prototype;
  vi.spyOn(WebGL2RenderingContext.prototype, 'getExtension').mockImplementation(function (name) {
    return name === 'EXT_float_blend' ? null : getExtension.call(this, name);
  });
  const subject = await open('webgl2', { ...WORKLOAD, width: 32, height: 18 });
  expect((await subject.check(150_000, 0)).wrongMarkers).toBe(0);
});

test('a few lost atomics in a million are found, also when both counts lose the same', async () => {
  plantInWgsl('if slot % 17011 != 0 { add(slot, amount); }');
  const { wrongMarkers, shareOnScreen } = await (await open('webgpu', SMALL)).check(CROWD, 0);
  expect(wrongMarkers).toBeGreaterThan(0);
  expect(wrongMarkers).toBeLessThan(50);
  expect(shareOnScreen).toBe((CROWD - wrongMarkers) / CROWD);
});

test('a kernel that always puts one pixel in 300 beside its place is found, though the total is right', async () => {
  plantInWgsl('add(slot + select(0, 3, slot / 3 % 307 == 0), amount);');
  const { wrongMarkers, shareOnScreen } = await (await open('webgpu', SMALL)).check(CROWD, 0);
  expect(wrongMarkers).toBeGreaterThan(10);
  expect(shareOnScreen).toBe(1);
});

test('one marker in a million that goes astray once, far from the sample, is found', async () => {
  plantInGlsl('if (isFaulty && gl_VertexID == 7) gl_Position.x += 0.1;');
  const backend = await openBackend('webgl2', {});
  onTestFinished(() => backend.dispose());
  const compositor = await Compositor.on(backend);
  // The fault is on for the first draw of points in the first count.
  let isDue = false;
  const { countHits } = compositor;
  vi.spyOn(compositor, 'countHits').mockImplementationOnce((...rest) => {
    isDue = true;
    return countHits.apply(compositor, rest);
  });
  const { drawArrays } = WebGL2RenderingContext.prototype;
  vi.spyOn(WebGL2RenderingContext.prototype, 'drawArrays').mockImplementation(function (mode, ...rest) {
    if (mode === this.POINTS) {
      this.uniform1i(this.getUniformLocation(this.getParameter(this.CURRENT_PROGRAM), 'isFaulty'), isDue);
      isDue = false;
    }
    drawArrays.call(this, mode, ...rest);
  });
  const subject = createTestedGpu(compositor, SMALL);
  expect(await subject.check(CROWD, 0)).toMatchObject({ wrongMarkers: 1, shareOnScreen: 1 });
  expect(await subject.check(CROWD, 0)).toMatchObject({ wrongMarkers: 0 });
});

test('it rejects when it is cancelled, frees all that it made, and leaves a borrowed device working', async () => {
  const device = await (await navigator.gpu.requestAdapter()).requestDevice();
  onTestFinished(() => device.destroy());
  const countLive = trackLiveObjects();
  const destroy = vi.spyOn(device, 'destroy');
  const stop = new AbortController();
  let mostLive = 0;
  const onProgress = ({ done }) => {
    mostLive = Math.max(mostLive, countLive());
    if (done > 0) stop.abort(new Error('Enough.'));
  };
  await expect(runStressTest({ device, signal: stop.signal, onProgress })).rejects.toThrow('Enough.');
  expect(mostLive).toBeGreaterThan(3);
  expect([countLive(), destroy.mock.calls.length]).toEqual([0, 0]);
});

test('it runs in a Worker', async () => {
  const worker = new Worker(new URL('./stress-worker.js', import.meta.url), { type: 'module' });
  onTestFinished(() => worker.terminate());
  const { data } = await new Promise((resolve, reject) =>
    Object.assign(worker, { onmessage: resolve, onerror: reject }),
  );
  expect(data).toMatch(/^A cloud of 1 takes [\d.]+ ms a frame/);
});
