import { Allocations } from '../../src/gpu/allocations.ts';
import { DeviceLostError, OutOfMemoryError } from '../../src/gpu/errors.ts';
import { inputFor } from '../../src/gpu/inputs.ts';
import { PipelineCache } from '../../src/gpu/pipeline-cache.ts';
import { unlessAborted } from '../../src/gpu/unless-aborted.ts';
import { DEFAULT_LOOK } from '../../src/model/look.ts';
import { homeOrbit } from '../../src/model/scene.ts';
import { parseColour } from '../../src/render/colour.ts';
import { Renderer } from '../../src/render/renderer.ts';
import { describeContent } from '../../src/render/state.ts';

/** What each submission adds to the virtual clock, so that a big cloud makes a slow frame. */
const SUBMISSION_MS = 60;

/**
 * Stands in for a machine's GPUs. It computes nothing: a kernel fills its table with the uniform `fill.value`,
 * and a reader gives the first record of its table. Assign its hooks to make things fail.
 */
export class NullGpu {
  nowMs = 0;
  backends = [];
  /** Anything that a real GPU would have refused, or got wrong in silence. */
  misuses = [];
  calls = { compile: 0, kernel: 0, write: 0, submit: 0, present: 0 };
  /** Each draw call's first item, and its number of vertices. */
  draws = [];
  /** The most rows that were ever written and not yet waited for. */
  mostUnfinishedRows = 0;
  /** With a cap, WebGL2 back ends have slots, and one too many evicts the oldest. */
  contextCap;
  evictions = 0;

  /** Everything that a real GPU answers later waits for this. */
  delay = async () => {};
  canOpen = () => true;
  canCompile = () => true;
  canAllocate = () => true;
  canRun = () => true;

  open = async (kind) => {
    await this.delay();
    if (!this.canOpen(kind)) throw new Error('it is switched off');
    this.backends.push(new NullBackend(this, kind));
    this.enforceCap();
    return this.backends.at(-1);
  };

  get liveBackends() {
    return this.backends.filter(({ lost }) => !lost.aborted);
  }

  enforceCap() {
    while (this.liveBackends.length > this.contextCap) {
      this.evictions++;
      this.liveBackends[0].slot.release();
    }
  }

  get openBackends() {
    return this.backends.filter(({ isDisposed }) => !isDisposed);
  }

  lose() {
    for (const { loss } of this.openBackends) loss.abort(new DeviceLostError('The device was lost.'));
  }

  start(scene, params = {}, backend = 'auto', startup = {}) {
    const content = describeContent(scene, params);
    const size = { width: 16, height: 16, pixelRatio: 1 };
    const state = { ...content, size, look: DEFAULT_LOOK, orbit: homeOrbit(scene, content.params) };
    return Renderer.start({
      state,
      backend,
      parseColour,
      open: this.open,
      clock: { time: 0, speed: 1 },
      ...startup,
    });
  }
}

class NullBackend {
  adapter = 'Null';
  maxTextureSize = 8192;
  loss = new AbortController();
  lost = this.loss.signal;
  memory = new Allocations();
  livePipelines = 0;
  #failure;
  #unfinishedRows = 0;

  constructor(gpu, kind) {
    Object.assign(this, { gpu, kind, checkStalls: kind === 'webgl2' });
    const create = async (shader) => {
      gpu.calls.compile++;
      await gpu.delay();
      if (!gpu.canCompile(shader, kind)) throw new Error('simulated fault');
      return { number: ++this.livePipelines };
    };
    this.pipelines = new PipelineCache(create, () => this.livePipelines--);
    if (kind === 'webgl2' && gpu.contextCap !== undefined) this.slot = this.#createSlot();
  }

  get bytes() {
    return this.memory.bytes;
  }

  compile(shader, output) {
    return unlessAborted(this.lost, this.pipelines.compile(shader, output));
  }

  evictPipelines(inUse) {
    this.pipelines.evict(inUse);
  }

  createTexture(width, height, format) {
    const texture = { width, height, format, isLive: this.gpu.canAllocate(width, height) };
    if (!texture.isLive) this.#failure ??= new OutOfMemoryError();
    texture.dispose = this.memory.track(width * height, () => {
      texture.isLive = false;
    });
    return texture;
  }

  createDrawTarget(width, height, depthUse) {
    const colour = this.createTexture(width, height, 'rgba8unorm');
    return {
      clear() {},
      draw: (shader, surface, inputs, vertices) => {
        this.gpu.draws.push({ first: inputs.items.first, vertices });
        this.#run(shader, surface, inputs, colour);
      },
      resolve: () => ({ colour, depth: depthUse === 'read' ? colour : undefined }),
      dispose: colour.dispose,
    };
  }

  maxCounterRows() {
    return this.maxTextureSize;
  }

  counterBytes() {
    return 12;
  }

  counterForms() {
    return ['integers'];
  }

  /** Every marker lands on the first pixel. */
  createCounters(width, rows) {
    const counters = this.createTexture(width, rows, 'rgba32uint');
    let sum = 0;
    return {
      keepsFractions: true,
      clear() {
        sum = 0;
      },
      add: (shader, inputs, batch) => {
        this.#run(shader, 'counters', { ...inputs, batch, counters }, counters);
        sum += batch.count * batch.unit;
      },
      addLines: (shader, inputs, count) =>
        this.#run(shader, 'lines', { ...inputs, lines: { count }, counters }, counters),
      resolve: () => ({ counters, form: 'integers', unit: 1 }),
      read: () => this.#download(new Uint32Array(width * rows).fill(sum, 0, 1)),
      dispose: counters.dispose,
    };
  }

  async check() {
    const failure = this.#failure;
    this.#failure = undefined;
    await unlessAborted(this.lost, this.gpu.delay());
    if (failure) throw failure;
  }

  write(texture, row, words) {
    this.gpu.calls.write++;
    this.gpu.mostUnfinishedRows = Math.max(this.gpu.mostUnfinishedRows, ++this.#unfinishedRows);
    this.#use(texture, 'A write');
    if (row === 0) texture.first = [...new Float32Array(words.slice(0, 4).buffer)];
  }

  kernel(shader, target, inputs) {
    this.gpu.calls.kernel++;
    const works = this.#run(shader, target.format, { ...inputs, rows: {}, records: target }, target);
    const table = inputs['table points'] ?? inputs['table source'];
    if (table && !table.first) this.gpu.misuses.push(`${shader.label} read a table that was never built.`);
    target.first = works ? (table?.first ?? [...(inputs['uniform fill']?.value ?? []), 1]) : undefined;
  }

  pass(shader, target, inputs) {
    this.#run(shader, target.format, inputs, target);
  }

  add(shader, target, inputs) {
    this.#run(shader, 'additive', inputs, target);
  }

  present(shader, _width, _height, inputs) {
    this.gpu.calls.present++;
    this.#run(shader, 'screen', inputs);
  }

  read({ width, first = [] }, rows) {
    const floats = new Float32Array(4 * width * rows);
    floats.set(first);
    return this.#download(new Uint32Array(floats.buffer));
  }

  async submit() {
    this.gpu.calls.submit++;
    const rows = this.#unfinishedRows;
    await unlessAborted(this.lost, this.gpu.delay());
    this.#unfinishedRows = Math.max(this.#unfinishedRows - rows, 0);
    this.gpu.nowMs += SUBMISSION_MS;
  }

  dispose() {
    this.isDisposed = true;
    this.loss.abort(new DeviceLostError('The device was released.'));
    this.memory.freeAll();
    this.pipelines.clear();
  }

  #createSlot() {
    let isEvicted = false;
    return {
      wasEvicted: new Promise((resolve) => this.lost.addEventListener('abort', () => resolve(isEvicted))),
      wasReset: new Promise((resolve) => Object.assign(this, { restore: () => resolve(true) })),
      release: () => {
        isEvicted = !this.lost.aborted;
        this.dispose();
      },
    };
  }

  async #download(words) {
    await this.check();
    return words;
  }

  /** Returns whether the command worked. */
  #run(shader, output, inputs, target) {
    this.pipelines.get(shader, output);
    const resources = shader.bindings
      .filter(({ kind }) => kind !== 'sampler')
      .map((binding) => inputFor(binding, inputs));
    for (const resource of [...resources, target]) if (resource?.dispose) this.#use(resource, shader.label);
    const works = this.gpu.canRun(shader, inputs);
    if (!works) this.#failure ??= new Error('The GPU refused a command.');
    return works;
  }

  #use({ isLive }, user) {
    if (!isLive && !this.lost.aborted) this.gpu.misuses.push(`${user} used a texture that does not exist.`);
  }
}
