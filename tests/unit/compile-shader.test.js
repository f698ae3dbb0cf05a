import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { compileShader } from '../../src/compiler/index.ts';
import {
  CompilerQueue,
  GRACE_MS,
  IDLE_MS,
  TIME_LIMIT_MS,
} from '../../src/compiler/runtime/compiler-queue.ts';
import { contentHash } from '../../src/compiler/text.ts';
import family from '../shaders/family.wgsl?cloud';
import kernel from '../shaders/mesh.wgsl?kernel';
import reader from '../shaders/records.wgsl?reader';
import draw from '../shaders/square.wgsl?draw';

/** A shader, or each variant of one, with its code loaded and without the folders of its files. */
async function spellOut(shaders) {
  const loaded = Object.entries(shaders.id ? { shaders } : shaders).map(async ([name, shader]) => [
    name,
    { ...shader, wgsl: await shader.loadWgsl(), glsl: await shader.loadGlsl() },
  ]);
  return JSON.stringify(await Promise.all(loaded), null, 1).replaceAll('tests/shaders/', '');
}

test.each([
  ['family.wgsl', 'cloud', family],
  ['mesh.wgsl', 'kernel', kernel],
  ['records.wgsl', 'reader', reader],
  ['square.wgsl', 'draw', draw],
])("%s as a %s is just what the plugin's import gives", async (name, verb, imported) => {
  const compiled = await compileShader(readFileSync(`tests/shaders/${name}`, 'utf8'), verb, { name });
  const [own, plugins] = await Promise.all([compiled, imported].map(spellOut));
  expect(JSON.parse(own)).toEqual(JSON.parse(plugins));
});

test('constants, compute shaders and files beside the source work too', async () => {
  expect(await compileShader('const SIDE = 64u;', 'constants')).toEqual({ SIDE: 64 });
  const source = 'import super::sizes::SIDE;\n@compute @workgroup_size(SIDE) fn computeMain() {}';
  const shader = await compileShader(source, 'compute', { files: { 'sizes.wgsl': 'const SIDE = 48;' } });
  expect([shader.verb, await shader.loadWgsl()]).toEqual(['compute', expect.stringContaining('SIDE = 48')]);
});

const cloudWith = (body) =>
  `import midge::lib::time::Time;\nfn position(index: u32, time: Time) -> vec3f {\n${body}\n}`;

test("a condition with the name of one of the renderer's is the user's own", async () => {
  const compile = (name, conditions) =>
    compileShader(cloudWith(`@if(${name}) return vec3f(123.0); @else return vec3f(456.0);`), 'cloud', {
      conditions,
    });
  const [on, off] = [await compile('SINGLE', ['SINGLE']), await compile('SINGLE', [])];
  expect(await on.shared.loadWgsl()).toContain('123.0');
  expect(await off.single.loadWgsl()).toContain('456.0');
  expect(on.shared.id).toBe((await compile('MINE', ['MINE'])).shared.id);
});

test('code that only WebGL2 cannot run says so there, at its line', async () => {
  const { shared } = await compileShader(cloudWith('return vec3f(f32(countOneBits(index)));'), 'cloud');
  expect(await shared.loadWgsl()).toContain('countOneBits');
  await expect(shared.loadGlsl()).rejects.toThrow('shader.wgsl:3:18: WebGL2 has no `countOneBits`');
});

test.each([
  [[5, 'cloud'], 'must be text'],
  [['', 'clod'], 'verb must be one of cloud,'],
  [['', 'pass', { file: 'a' }], 'There is no option "file"'],
  [['', 'pass', { conditions: 'FAST' }], 'a list of names'],
  [['', 'pass', { conditions: ['WEBGPU'] }], 'the compiler sets it'],
  [
    ['', 'pass', { files: { 'a.wgsl': ' '.repeat(100_001) } }],
    '100,001 characters, and the limit is 100,000',
  ],
])('bad arguments are refused (%#)', (given, words) =>
  expect(compileShader(...given)).rejects.toThrow(words),
);

test('texts that differ in one or two places have different hashes', () => {
  const texts = Array.from(
    { length: 50_000 },
    (_, i) => `let a = ${i % 250}.0; let b = ${Math.floor(i / 250)}.0;`,
  );
  expect(new Set(texts.map(contentHash)).size).toBe(texts.length);
});

describe('the queue', () => {
  afterEach(() => vi.useRealTimers());

  function startQueue() {
    vi.useFakeTimers();
    const threads = [];
    const queue = new CompilerQueue((answer) => {
      const thread = { answer, jobs: [], hasEnded: false };
      threads.push(thread);
      return { send: (job) => thread.jobs.push(job), end: () => (thread.hasEnded = true) };
    });
    return { queue, threads, states: () => threads.map(({ jobs, hasEnded }) => [jobs.join(''), hasEnded]) };
  }

  test('runs jobs in turn on one thread, skips an aborted one, and ends the thread when idle', async () => {
    const { queue, threads, states } = startQueue();
    const superseded = new AbortController();
    const [a, b, c] = [queue.run('a'), queue.run('b', superseded.signal), queue.run('c')];
    superseded.abort(new Error('superseded'));
    await expect(b).rejects.toThrow('superseded');
    for (const constants of [1, 3]) threads[0].answer({ constants });
    expect(await Promise.all([a, c])).toEqual([{ constants: 1 }, { constants: 3 }]);
    vi.advanceTimersByTime(IDLE_MS - 1);
    expect(states()).toEqual([['ac', false]]);
    vi.advanceTimersByTime(1);
    expect([states(), vi.getTimerCount()]).toEqual([[['ac', true]], 0]);
  });

  test('replaces a thread that crashes, and heeds it no more', async () => {
    const { queue, threads, states } = startQueue();
    const [a, b] = [queue.run('a'), queue.run('b')];
    threads[0].answer({ crashed: 'unreachable' });
    threads[0].answer({ constants: 'late' });
    threads[1].answer({ constants: 2 });
    expect([await a, await b]).toEqual([{ crashed: 'unreachable' }, { constants: 2 }]);
    expect(states()).toEqual([
      ['a', true],
      ['b', false],
    ]);
  });

  test('gives up on a thread that is silent, and much sooner if its job was aborted', async () => {
    const { queue, threads, states } = startQueue();
    const stuck = new AbortController();
    const [, b, c] = [queue.run('a'), queue.run('b', stuck.signal), queue.run('c')];
    threads[0].answer({ constants: 1 });
    stuck.abort();
    await expect(b).rejects.toThrow('aborted');
    vi.advanceTimersByTime(GRACE_MS);
    expect(states()).toEqual([
      ['ab', true],
      ['c', false],
    ]);
    vi.advanceTimersByTime(TIME_LIMIT_MS);
    expect([await c, threads[1].hasEnded]).toEqual([
      { failedToLoad: 'there was no answer in 120 seconds' },
      true,
    ]);
  });
});
