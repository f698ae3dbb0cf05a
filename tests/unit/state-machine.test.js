import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { framing, integer } from '../../src/index.ts';
import fill from '../shaders/mesh.wgsl?kernel';
import { NullGpu } from '../support/null-backend.js';
import { pileLayer, tablePicture } from '../support/pictures.js';

afterEach(() => vi.restoreAllMocks());

// Values that the GPU always refuses: a table of this level runs out of memory, and a kernel fails on this seed.
const HUGE_LEVEL = 3;
const BAD_SEED = 3;
const HUGE_WIDTH = 99;
/** The last makes a frame slow enough to be interrupted. */
const COUNTS = [10, 20, 2e6];

const small = integer({ default: 0, min: 0, max: 3 });

function defineTestScene(number, params, kernelId) {
  return {
    name: `scene ${number}`,
    number,
    params: { seed: small, level: small, crowd: { ...small, max: 2 }, ...params },
    views: { free: { yaw: 10 * number } },
    describe({ seed, level, crowd }) {
      const width = level === HUGE_LEVEL ? HUGE_WIDTH : level + 1;
      const shader = { ...fill, id: kernelId };
      const table = { width, height: 1, shader, uniforms: { fill: { value: [number, seed, level] } } };
      return { rig: framing([1, 1, 1]), ...tablePicture(table), layers: [pileLayer(COUNTS[crowd])] };
    },
  };
}

const SCENES = [
  defineTestScene(0, {}, 'good'),
  defineTestScene(1, { extra: small }, 'good'),
  defineTestScene(2, {}, 'not on webgpu'),
  defineTestScene(3, {}, 'not at all'),
];

const upTo = (max) => fc.integer({ min: 0, max });
// 4 is out of range.
const anyChanges = fc.record(
  { seed: upTo(4), level: upTo(3), crowd: upTo(2), extra: upTo(1) },
  { requiredKeys: [] },
);
const step = (kind, fields = {}) => fc.record({ kind: fc.constant(kind), ...fields });
const anyCall = fc.oneof(
  { weight: 4, arbitrary: step('set', { changes: anyChanges }) },
  { weight: 2, arbitrary: step('show', { scene: upTo(3), seed: upTo(3) }) },
  { weight: 3, arbitrary: step('wait', { ticks: upTo(60) }) },
  { weight: 2, arbitrary: step('read') },
  step('resize', { width: fc.constantFrom(8, 16, HUGE_WIDTH) }),
  step('orbit', { yaw: upTo(90) }),
  step('hits'),
  step('renderAt'),
  step('drawLive'),
  step('export', { isAborted: fc.boolean() }),
  step('setBackend', { choice: fc.constantFrom('auto', 'webgpu', 'webgl2') }),
);
const anyMishap = fc.oneof(
  step('lose'),
  step('failOnce', { hook: fc.constantFrom('canAllocate', 'canRun', 'canCompile') }),
);
const anyDelays = fc.array(upTo(6), { minLength: 1, maxLength: 9 });

async function ticks(count) {
  for (let tick = 0; tick < count; tick++) await undefined;
}

function createGpu(delays) {
  const gpu = new NullGpu();
  vi.spyOn(performance, 'now').mockImplementation(() => gpu.nowMs);
  let asked = 0;
  gpu.delay = () => ticks(delays[asked++ % delays.length]);
  gpu.canAllocate = (width) => width !== HUGE_WIDTH;
  gpu.canRun = (_, inputs) => inputs['uniform fill']?.value[1] !== BAD_SEED;
  gpu.canCompile = ({ id }, kind) => id !== 'not at all' && !(id === 'not on webgpu' && kind === 'webgpu');
  return gpu;
}

/** Makes one call, and returns its promise if it has one. */
function perform(renderer, gpu, call) {
  const actions = {
    set: () => renderer.set(call.changes),
    show: () => renderer.show(SCENES[call.scene], { seed: call.seed }),
    resize: () => renderer.resize(call.width, 16),
    orbit() {
      renderer.orbit = { ...renderer.orbit, yaw: call.yaw };
    },
    read: () => renderer.read('records', { count: 1 }),
    hits: () => renderer.read('hits', { count: 1 }),
    renderAt: () => renderer.renderAt(1),
    drawLive: () => renderer.drawLive({ chooseTime: () => 2, followsLast: true, onFailure() {} }),
    export() {
      const cancel = new AbortController();
      const exported = renderer.export('glb', { signal: cancel.signal });
      if (call.isAborted) cancel.abort();
      return exported;
    },
    setBackend: () => renderer.setBackend(call.choice),
    lose: () => gpu.lose(),
    failOnce() {
      const usual = gpu[call.hook];
      gpu[call.hook] = () => {
        gpu[call.hook] = usual;
        return false;
      };
    },
  };
  return actions[call.kind]();
}

/** Makes the calls without awaiting any, and then waits until every one has settled. */
async function run(calls, delays) {
  const gpu = createGpu(delays);
  const healthy = { ...gpu };
  const renderer = await gpu.start(SCENES[0]);
  for (const event of ['error', 'halt']) renderer.on(event, () => {});
  const settling = [];
  for (const call of calls) {
    if (call.kind === 'wait') await ticks(call.ticks);
    const before = renderer.scene;
    const [outcome] = [Promise.allSettled([call.kind === 'wait' || perform(renderer, gpu, call)])];
    settling.push(outcome.then(([result]) => ({ ...call, ...result, sceneAtCall: before })));
  }
  const outcomes = await Promise.all(settling);
  const { canAllocate, canRun, canCompile } = healthy;
  Object.assign(gpu, { canAllocate, canRun, canCompile });
  return { gpu, renderer, outcomes };
}

const DEFAULTS = { seed: 0, level: 0, crowd: 0 };
const START = { scene: 0, params: DEFAULTS, width: 16, yaw: 0 };

/** The model: the state after one accepted call. */
function next(state, call) {
  if (call.kind === 'set') return { ...state, params: { ...state.params, ...call.changes } };
  if (call.kind === 'resize') return { ...state, width: call.width };
  if (call.kind === 'orbit') return { ...state, yaw: call.yaw };
  if (call.kind !== 'show') return state;
  const params = { ...DEFAULTS, seed: call.seed, ...(call.scene === 1 && { extra: 0 }) };
  return {
    ...state,
    scene: call.scene,
    params,
    yaw: call.scene === state.scene ? state.yaw : 10 * call.scene,
  };
}

const firstRecord = ({ scene, params }) => [scene, params.seed, params.level, 1];

function isWorkable({ scene, params, width }) {
  const isValid = params.seed <= 3 && (scene === 1 || !('extra' in params));
  return (
    isValid && scene !== 3 && params.seed !== BAD_SEED && params.level !== HUGE_LEVEL && width !== HUGE_WIDTH
  );
}

/** Every read must be of the calls that were accepted before it, and the end state of all that were. */
async function expectToFollowModel({ gpu, renderer, outcomes }, checkRefusal = () => {}) {
  let state = START;
  for (const outcome of outcomes) {
    if (outcome.status === 'rejected') {
      checkRefusal(state, outcome);
      continue;
    }
    state = next(state, outcome);
    if (outcome.kind === 'show') expect(state.scene).not.toBe(3);
    if (outcome.kind === 'read') expect([...outcome.value]).toEqual(firstRecord(state));
    if (outcome.kind === 'hits') expect([...outcome.value]).toEqual([COUNTS[state.params.crowd]]);
  }
  expect(isWorkable(state)).toBe(true);
  const { scene, params, size, orbit } = renderer;
  expect({ scene: scene.number, params, width: size.width, yaw: orbit.yaw }).toEqual(state);

  // Whatever has happened, it goes on from there, and holds just what a fresh one would.
  await renderer.renderAt(0);
  expect([...(await renderer.read('records', { count: 1 }))]).toEqual(firstRecord(state));
  const fresh = await new NullGpu().start(scene, params);
  await fresh.resize(size.width, 16);
  expect([gpu.openBackends.length, renderer.stats.gpuBytes]).toEqual([1, fresh.stats.gpuBytes]);
  renderer.dispose();
  expect([gpu.openBackends, gpu.misuses]).toEqual([[], []]);
}

test('after any unawaited calls, the state is that of the accepted ones, and no good one was refused', async () => {
  const checkRefusal = (state, call) => {
    const after = next(state, call);
    const isSetOnRefusedScene = call.kind === 'set' && call.sceneAtCall.number !== state.scene;
    // Scene 2 works or not by the back end, and these scenes have no mesh to export.
    if (after.scene === 2 || call.kind === 'export' || isSetOnRefusedScene) return;
    expect(isWorkable(after), String(call.reason)).toBe(false);
  };
  await fc.assert(
    fc.asyncProperty(fc.array(anyCall, { maxLength: 25, size: 'max' }), anyDelays, async (calls, delays) => {
      await expectToFollowModel(await run(calls, delays), checkRefusal);
    }),
    { numRuns: 300 },
  );
});

test('the same holds through lost devices and passing failures', async () => {
  const anyStep = fc.oneof({ weight: 5, arbitrary: anyCall }, anyMishap);
  await fc.assert(
    fc.asyncProperty(fc.array(anyStep, { maxLength: 30, size: 'max' }), anyDelays, async (calls, delays) => {
      await expectToFollowModel(await run(calls, delays));
    }),
    { numRuns: 400 },
  );
});

test('a dispose at any moment settles every call, and frees everything', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(anyCall, { maxLength: 10 }),
      anyDelays,
      upTo(150),
      async (calls, delays, wait) => {
        const gpu = createGpu(delays);
        const renderer = await gpu.start(SCENES[0]);
        const promises = calls
          .filter(({ kind }) => kind !== 'wait')
          .map((call) => perform(renderer, gpu, call));
        const settled = Promise.allSettled(promises);
        await ticks(wait);
        renderer.dispose();
        await settled;
        const { params } = renderer;
        await expect(renderer.set({ seed: 1 })).rejects.toThrow('disposed');
        await new Promise(setImmediate);
        expect([renderer.params, gpu.openBackends, gpu.backends.filter(({ bytes }) => bytes > 0)]).toEqual([
          params,
          [],
          [],
        ]);
      },
    ),
    { numRuns: 200 },
  );
});
