import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { ContextPool, NEED } from '../../src/render/context-pool.ts';
import { ContextUser } from '../../src/render/context-user.ts';
import { swarm } from '../../src/scenes/index.ts';
import { NullGpu } from '../support/null-backend.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const wait = (seconds) => vi.advanceTimersByTimeAsync(1000 * seconds);
const cappedGpu = (contextCap) => Object.assign(new NullGpu(), { contextCap });
const many = (count, make) => Array.from({ length: count }, (_, i) => make(i));

describe('the pool', () => {
  /** Asks again whenever it loses its context, as an engine does. */
  function join(pool, gpu, need) {
    const member = {
      need,
      get hasContext() {
        return this.backend?.lost.aborted === false;
      },
      beforeRelease() {},
      onEvicted: () => void ask(),
      onLeftOut: () => Object.assign(member, { isLeftOut: true }),
    };
    async function ask() {
      member.backend = await pool.open(member, () => gpu.open('webgl2'));
      member.isLeftOut = false;
    }
    void ask();
    return member;
  }

  test('whatever the needs, the neediest have the contexts, the browser evicts none, and it comes to rest', async () => {
    const need = fc.constantFrom(NEED.none, NEED.spare, NEED.lasting, NEED.lasting);
    const rounds = fc.array(fc.array(need, { minLength: 30, maxLength: 30 }), { minLength: 1, maxLength: 4 });
    const check = async (rounds) => {
      vi.clearAllTimers();
      const [pool, gpu] = [new ContextPool(), cappedGpu(16)];
      const members = many(30, () => join(pool, gpu, NEED.none));
      for (const needs of rounds) {
        for (const [i, member] of members.entries()) member.need = needs[i];
        await wait(2);
        const opened = gpu.backends.length;
        await wait(2);
        const [have, lack] = [true, false].map((has) => members.filter((m) => m.hasContext === has));
        const inView = members.filter(({ need }) => need > NEED.none);
        expect([gpu.backends.length, gpu.evictions]).toEqual([opened, 0]);
        expect(inView.filter((m) => m.hasContext).length).toBe(Math.min(inView.length, 16));
        expect(have.filter(({ need }) => need === NEED.none).length).toBeLessThanOrEqual(3);
        for (const { need, isLeftOut } of lack) {
          expect(have.filter((holder) => holder.need < need)).toEqual([]);
          if (need === NEED.lasting) expect(isLeftOut).toBe(true);
        }
      }
    };
    await fc.assert(fc.asyncProperty(rounds, check), { numRuns: 25 });
  });

  test('under a lower cap it tries for more ever more rarely, and takes them once they are free', async () => {
    const [pool, gpu] = [new ContextPool(), cappedGpu(8)];
    const members = many(12, () => join(pool, gpu, NEED.lasting));
    await wait(70);
    const { evictions } = gpu;
    await wait(200);
    expect(gpu.evictions - evictions).toBeLessThanOrEqual(2);
    expect(members.filter((m) => m.hasContext)).toHaveLength(8);
    expect(members.filter((m) => m.isLeftOut)).toHaveLength(4);
    gpu.contextCap = 16;
    await wait(300);
    expect(members.filter((m) => m.hasContext)).toHaveLength(12);
  });
});

describe('renderers', () => {
  async function startMany(gpu, count, backend = 'webgl2') {
    const pool = new ContextPool();
    const joinPool = async (find) => new ContextUser(find, true, pool);
    const starting = Promise.all(
      many(count, () => gpu.start(swarm, { count: 9, style: 'glow' }, backend, { joinPool })),
    );
    return settle(starting);
  }

  /** Lets time pass until the promise has settled. */
  async function settle(promise) {
    let isDone = false;
    void Promise.allSettled([promise]).then(() => {
      isDone = true;
    });
    while (!isDone) {
      await vi.dynamicImportSettled();
      await wait(0.1);
    }
    return promise;
  }

  function record(renderers, name) {
    const events = [];
    for (const renderer of renderers) renderer.on(name, (detail) => events.push(detail));
    return events;
  }

  test.each([
    [16, 'webgl2'],
    [4, 'auto'],
  ])(
    'under a cap of %i on %s, every call to 20 of them is answered, and none halts',
    async (cap, backend) => {
      const gpu = Object.assign(cappedGpu(cap), { canOpen: (kind) => kind === 'webgl2' });
      const renderers = await startMany(gpu, 20, backend);
      const halts = record(renderers, 'halt');
      for (let round = 0; round < 4; round++) {
        const hits = await settle(Promise.all(renderers.map((renderer) => renderer.read('hits'))));
        expect(hits.map(([first]) => first)).toEqual(many(20, () => 9));
      }
      expect([halts, gpu.misuses]).toEqual([[], []]);
    },
  );

  test('those left out say why, do not fight, and are told to draw when a context is free', async () => {
    const gpu = cappedGpu(16);
    const renderers = await startMany(gpu, 18);
    const capped = record(renderers, 'capped');
    for (const renderer of renderers) renderer.on('outdated', () => renderer.renderAt(1));
    await wait(60);
    const leftOut = () => renderers.filter(({ device }) => device.reason.includes('cap on WebGL contexts'));
    const [first, second] = leftOut();
    expect([gpu.backends.length, capped, gpu.calls.present]).toEqual([18, [true, true], 0]);
    second.dispose();
    renderers.find((renderer) => !leftOut().includes(renderer)).dispose();
    await wait(1);
    expect([first.stats.frames, first.device.reason, capped]).toEqual([
      1,
      'Chosen on request.',
      [true, true, false],
    ]);
  });

  test('evictions by other libraries do not count as losses, and real losses still do', async () => {
    const gpu = cappedGpu(16);
    const [renderer] = await startMany(gpu, 1);
    const halts = record([renderer], 'halt');
    for (let i = 0; i < 5; i++) {
      gpu.liveBackends[0].slot.release();
      await settle(renderer.renderAt(1));
    }
    for (let i = 0; i < 3; i++) {
      expect(halts).toEqual([]);
      await settle(renderer.renderAt(1));
      gpu.lose();
      await wait(0);
    }
    expect(halts.map(({ message }) => message)).toEqual([expect.stringContaining('lost 3 times')]);
  });

  test.each([
    ['each after its loss, they were resets', true, 1],
    ['all at once, they were not', false, 0],
  ])('if the browser restores three lost contexts %s', async (_, isEach, halted) => {
    const gpu = cappedGpu(16);
    const [renderer] = await startMany(gpu, 1);
    const halts = record([renderer], 'halt');
    for (let i = 0; i < 3; i++) {
      gpu.backends[i].slot.release();
      await settle(renderer.renderAt(1));
      if (isEach) gpu.backends[i].restore();
      await wait(0);
    }
    for (const backend of gpu.backends.slice(0, 3)) backend.restore();
    await wait(0);
    expect(halts).toHaveLength(halted);
  });

  test('all 16 can move to a new context at once', async () => {
    const renderers = await startMany(cappedGpu(16), 16);
    await settle(Promise.all(renderers.map((renderer) => renderer.setBackend('webgl2'))));
    await settle(Promise.all(renderers.map((renderer) => renderer.renderAt(1))));
    expect(renderers.map(({ stats }) => stats.frames)).toEqual(many(16, () => 1));
  });
});
