import { describe, expect, test } from 'vitest';
import { createData } from '../../src/index.ts';
import doubled from '../shaders/doubled.wgsl?kernel';
import fill from '../shaders/mesh.wgsl?kernel';
import otherFill from '../shaders/other/mesh.wgsl?kernel';
import wide from '../shaders/wide.wgsl?reader';
import { pointsLayer, sceneWith, tablePicture } from '../support/pictures.js';
import { lose } from './faults.js';
import { BACKENDS, borrow, start, sum } from './harness.js';

const tiny = { width: 16, height: 16 };
const counting = (length, from = 0) => Float32Array.from({ length }, (_, i) => from + i);

describe.each(BACKENDS)('%s', (backend) => {
  const show = (picture, inView) => borrow(backend, {}, { scene: sceneWith(picture), ...tiny, inView });

  test('over 16 million records arrive whole, and an update changes just its own', async () => {
    const length = 2 ** 24 + 5;
    const words = new Uint32Array(4 * length);
    for (let i = 0; i < words.length; i++) words[i] = 0x3f000000 + i;
    const floats = new Float32Array(words.buffer);
    const data = createData(floats);
    const { engine } = await start(backend, {}, { scene: sceneWith(tablePicture(data)), ...tiny });
    const expectSame = async (first, count) =>
      expect(await engine.read('records', { first, count })).toEqual(
        floats.slice(4 * first, 4 * (first + count)),
      );
    for (const first of [0, 4090, 2 ** 19 - 6, 9_999_999, length - 12]) await expectSame(first, 12);

    const first = 2 ** 24 - 2;
    floats.set(counting(16), 4 * first);
    data.update(counting(16), first);
    await expectSame(first - 3, 10);
    await expectSame(0, 12);
  });

  test('a subarray gives its own numbers, as data, as an update and as the records of a grid', async () => {
    const part = counting(100).subarray(10, 34);
    const data = createData(part);
    for (const table of [{ width: 3, height: 2, records: part }, data])
      expect(await (await show(tablePicture(table))).engine.read('records')).toEqual(counting(24, 10));
    const { engine } = await show(tablePicture(data));
    data.update(counting(100).subarray(50, 54), 5);
    expect(await engine.read('records', { first: 5 })).toEqual(counting(4, 50));
  });

  test('an update builds a kernel that reads the data again, and redraws a paused engine', async () => {
    const data = createData(Float32Array.of(0, 0, 0, 0.5, 0.1, 0.2, 0.3, 0));
    const table = { width: 2, height: 1, shader: doubled, tables: { source: data } };
    const { engine } = await show(pointsLayer(table, { count: 2 }), true);
    await engine.renderAt(0);
    const [hits, { frames }] = [sum(await engine.read('hits')), engine.stats];
    data.update(Float32Array.of(0.25, 0.5, 0, 0.5), 1);
    await expect.poll(() => engine.stats.frames).toBeGreaterThan(frames);
    expect([hits, sum(await engine.read('hits'))]).toEqual([1, 2]);
    expect([...(await engine.read('positions'))]).toEqual([0, 0, 0, 0.5, 1, 0]);
  });

  test('after a lost device the data is back, with its updates', async () => {
    const floats = counting(40_000);
    const data = createData(floats);
    const { engine, canvas } = await start(backend, {}, { scene: sceneWith(tablePicture(data)), ...tiny });
    data.update(counting(4, -9), 5000);
    await engine.renderAt(0);
    const expected = floats.slice();
    expected.set(counting(4, -9), 20_000);
    floats.fill(0);
    lose(canvas(), backend);
    expect(await engine.read('records')).toEqual(expected);
  });

  test('kernels in files of the same name have a table each', async () => {
    const table = (shader) => ({ width: 1, height: 1, shader, uniforms: { fill: { value: [1, 2, 3] } } });
    const layers = [fill, otherFill].map((shader) => pointsLayer(table(shader), { count: 1 }));
    expect([...(await (await show({ layers })).engine.read('positions'))]).toEqual([1, 2, 3, -1, -2, -3]);
  });

  test('a shader can have ten uniforms, and one of over a kilobyte', async () => {
    const matrices = Array.from({ length: 17 }, (_, i) => [`m${i}`, counting(16)]);
    const small = [...'abcdefghi'].map((name, i) => [name, { value: 2 ** i }]);
    const uniforms = {
      large: { ...Object.fromEntries(matrices), before: 9, last: 0.5 },
      ...Object.fromEntries(small),
    };
    const { engine } = await show({
      uniforms,
      readers: { sums: { shader: wide, records: 1, components: 4 } },
    });
    expect([...(await engine.read('sums'))]).toEqual([0.5, 127, 128, 256]);
  });
});
