import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createRenderer } from '../../src/index.ts';
import doubled from '../shaders/doubled.wgsl?kernel';
import fill from '../shaders/mesh.wgsl?kernel';
import { sceneWith, tablePicture } from '../support/pictures.js';
import { BACKENDS } from './harness.js';

const tiny = { width: 16, height: 16 };
const byTime = (time) => ({ fill: { value: [time, 0, 0] } });

/** The first number of each record, at some time. */
async function firstsAt(renderer, time) {
  renderer.time = time;
  return [...(await renderer.read('records'))].filter((_, i) => i % 4 === 0);
}

describe.each(BACKENDS)('%s', (backend) => {
  // Unlike an engine, it draws no frames of its own between the reads.
  async function show(table) {
    const renderer = await createRenderer({ scene: sceneWith(tablePicture(table)), backend, ...tiny });
    onTestFinished(() => renderer.dispose());
    return renderer;
  }

  test("each frame's records reach the kernels that read them, and too many are refused", async () => {
    const recordsAt = (time) => new Float32Array(time < 9 ? 16 : 20).map((_, i) => time + i / 4);
    const renderer = await show({
      width: 4,
      height: 1,
      shader: doubled,
      tables: { source: { width: 2, height: 2, recordsAt } },
    });
    expect(await firstsAt(renderer, 1)).toEqual([2, 4, 6, 8]);
    expect(await firstsAt(renderer, 5)).toEqual([10, 12, 14, 16]);
    await expect(firstsAt(renderer, 9)).rejects.toThrow('recordsAt gave 5 records, and its table holds 4.');
    expect(await firstsAt(renderer, 0)).toEqual([0, 2, 4, 6]);
  });

  const timeTable = () => ({ width: 1, height: 1, recordsAt: (time) => new Float32Array([time, 0, 0, 0]) });
  const doubling = (source, others) => ({
    width: 1,
    height: 1,
    shader: doubled,
    tables: { source, ...others },
  });

  test('a kernel follows an input that changed in a frame that then failed', async () => {
    const recordsAt = vi.fn(() => new Float32Array(4));
    const renderer = await show(doubling(timeTable(), { faulty: { width: 1, height: 1, recordsAt } }));
    expect(await firstsAt(renderer, 1)).toEqual([2]);
    recordsAt.mockReturnValueOnce(null);
    await expect(firstsAt(renderer, 5)).rejects.toThrow('recordsAt needs a Float32Array');
    expect(await firstsAt(renderer, 5)).toEqual([10]);
  });

  test('a kernel follows an input that shares its texture with a twin', async () => {
    const twin = timeTable();
    const renderer = await show({ ...doubling(), tables: { twin, source: { ...twin } } });
    expect([await firstsAt(renderer, 1), await firstsAt(renderer, 5)]).toEqual([[2], [10]]);
  });

  test('only a kernel can be a cache', async () => {
    const table = { width: 1, height: 1, records: new Float32Array(4), rowKeysAt: () => [1] };
    await expect(show(table).then((renderer) => firstsAt(renderer, 0))).rejects.toThrow('needs a shader');
  });

  test('a kernel runs again just when its animated uniforms change', async () => {
    const renderer = await show({
      width: 1,
      height: 1,
      shader: fill,
      animate: (time) => byTime(Math.floor(time)),
    });
    expect(await firstsAt(renderer, 3)).toEqual([3]);
    const run =
      backend === 'webgpu'
        ? vi.spyOn(GPUComputePassEncoder.prototype, 'dispatchWorkgroups')
        : vi.spyOn(WebGL2RenderingContext.prototype, 'drawArrays');
    const costAt = async (time) => {
      run.mockClear();
      return [await firstsAt(renderer, time), run.mock.calls.length];
    };
    // One of the calls is the reader's.
    expect([await costAt(3.5), await costAt(4)]).toEqual([
      [[3], 1],
      [[4], 2],
    ]);
    await expect(show({ width: 1, height: 1, shader: fill, animate: () => ({}) })).rejects.toThrow(
      'the uniform "fill"',
    );
  });

  test('a cache fills only the rows whose keys change, and all of them after a lost device', async () => {
    const keys = [
      [1, 2, 3, 4],
      [1, 5, 6, 0],
      [7, 5, 0, 4],
      [7, 5, 6, 4],
    ];
    const table = { width: 1, height: 4, shader: fill, animate: byTime, rowKeysAt: (time) => keys[time] };
    const renderer = await show(table);
    expect(await firstsAt(renderer, 0)).toEqual([0, 0, 0, 0]);
    expect(await firstsAt(renderer, 1)).toEqual([0, 1, 1, 0]);
    expect(await firstsAt(renderer, 2)).toEqual([2, 1, 1, 0]);
    expect(await firstsAt(renderer, 3)).toEqual([2, 1, 1, 0]);
    renderer.gpu.backend.dispose();
    expect(await firstsAt(renderer, 3)).toEqual([3, 3, 3, 3]);
  });
});
