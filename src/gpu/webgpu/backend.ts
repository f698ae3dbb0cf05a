import { RUN, WORKGROUP_SIZE } from '../../../wgsl/verbs/kernel.wgsl?constants';
import {
  type Backend,
  BYTES_PER_TEXEL,
  type Canvas,
  type CounterForm,
  type CounterLayout,
  type Counters,
  type DepthUse,
  type DrawTarget,
  type Format,
  type Inputs,
  type Output,
  type PipelineSpec,
  type ScreenSize,
  type Span,
  type Texture,
} from '../backend.ts';
import { DeviceLostError } from '../errors.ts';
import { PipelineCache } from '../pipeline-cache.ts';
import type { Shader } from '../shader.ts';
import { sleep } from '../sleep.ts';
import { unlessAborted } from '../unless-aborted.ts';
import { Commands } from './commands.ts';
import { countersPerPixel, createCounters } from './counters.ts';
import { ErrorScopes } from './error-scopes.ts';
import { TEXTURE } from './flags.ts';
import { type Bindable, type HeldTexture, Memory } from './memory.ts';
import { createPipeline, type Pipeline } from './pipelines.ts';
import type { Recorder } from './recorder.ts';
import { Screen } from './screen.ts';

/** A read-back can fail just before the device reports the loss that caused the failure, so it waits this long. */
const LOSS_REPORT_MS = 250;

interface Traits {
  readonly adapter: string;
  readonly caveat?: string;
  readonly context?: GPUCanvasContext;
  /** Whether the device is the caller's. */
  readonly isBorrowed: boolean;
}

export class WebgpuBackend implements Backend, Recorder {
  readonly kind = 'webgpu';
  readonly screenIsBottomUp = false;
  readonly checkStalls = false;
  readonly adapter: string;
  readonly caveat?: string;
  readonly canvas?: Canvas;
  readonly maxTextureSize: number;
  readonly memory: Memory;
  readonly commands: Commands;
  readonly pipelines: PipelineCache<Pipeline>;
  private readonly errors: ErrorScopes;
  private readonly screen: Screen;
  private readonly cleared = new WeakSet<Texture>();
  private readonly loss = new AbortController();
  readonly lost = this.loss.signal;
  onFlush?: Backend['onFlush'];
  private isDisposed = false;
  /** Loaded with the first shader that needs it. */
  private drawing?: typeof import('./draw-target.ts');

  constructor(
    private readonly device: GPUDevice,
    private readonly traits: Traits,
  ) {
    this.adapter = traits.adapter;
    this.caveat = traits.caveat;
    this.canvas = traits.context?.canvas;
    this.maxTextureSize = device.limits.maxTextureDimension2D;
    this.errors = new ErrorScopes(device);
    this.memory = new Memory(device, this.errors);
    this.commands = new Commands(device, this.memory, this.errors);
    this.commands.onFlush = () => this.onFlush?.(this.finished());
    this.screen = new Screen(device, this.memory, traits.context);
    this.pipelines = new PipelineCache((shader, output) =>
      createPipeline(device, shader, output, this.screen.format),
    );
    abortOnLoss(device, new WeakRef(this.loss));
  }

  get bytes(): number {
    return this.lost.aborted ? 0 : this.memory.bytes;
  }

  get screenTexture(): GPUTexture | undefined {
    return this.lost.aborted ? undefined : this.screen.texture;
  }

  async compile(shader: Shader, output: Output): Promise<void> {
    if (shader.verb === 'draw') this.drawing ??= await import('./draw-target.ts');
    await unlessAborted(this.lost, this.pipelines.compile(shader, output));
  }

  evictPipelines(inUse: readonly PipelineSpec[]): void {
    this.pipelines.evict(inUse);
  }

  createTexture(width: number, height: number, format: Format): Texture {
    return this.memory.image(width, height, format, TEXTURE.STORAGE);
  }

  createDrawTarget(width: number, height: number, depthUse: DepthUse): DrawTarget {
    return (this.drawing as typeof import('./draw-target.ts')).createDrawTarget(
      this,
      width,
      height,
      depthUse,
    );
  }

  maxCounterRows(layout: CounterLayout, width: number): number {
    const { maxBufferSize, maxStorageBufferBindingSize } = this.device.limits;
    return Math.floor(
      Math.min(maxBufferSize, maxStorageBufferBindingSize) / (width * this.counterBytes(layout)),
    );
  }

  counterBytes(layout: CounterLayout): number {
    return 4 * countersPerPixel(layout);
  }

  counterForms(): CounterForm[] {
    return ['integers'];
  }

  createCounters(width: number, rows: number, layout: CounterLayout): Counters {
    return createCounters(this, width, rows, layout);
  }

  async check(): Promise<void> {
    this.commands.flush();
    try {
      await unlessAborted(this.lost, this.errors.check());
    } catch (error) {
      this.screen.noteCheck(false);
      throw error;
    }
    this.screen.noteCheck(true);
  }

  write(table: Texture & HeldTexture, row: number, words: Uint32Array<ArrayBuffer>): void {
    this.clearIfNew(table);
    // A write goes straight to the queue, and must not overtake what is already recorded.
    this.commands.flush();
    this.errors.watch(() =>
      this.device.queue.writeTexture({ texture: table.texture, origin: [0, row] }, words, {}, [table.width]),
    );
  }

  kernel(shader: Shader, records: Texture & HeldTexture, inputs: Inputs, rows: Span): void {
    this.clearIfNew(records);
    this.commands.dispatch(
      this.pipelines.get(shader, records.format),
      { ...inputs, records, rows: { ...rows } },
      Math.ceil(records.width / WORKGROUP_SIZE),
      Math.ceil(rows.count / RUN),
    );
  }

  pass(shader: Shader, target: Texture & HeldTexture, inputs: Inputs, rows?: Span): void {
    const keepsRows = rows && rows.count < target.height;
    this.commands.draw(
      this.pipelines.get(shader, target.format),
      inputs,
      colourPass(target.binding, keepsRows ? 'load' : 'clear'),
      3,
      rows && { ...rows, width: target.width },
    );
  }

  add(shader: Shader, target: Texture & HeldTexture, inputs: Inputs, rows: Span): void {
    const pipeline = this.pipelines.get(shader, 'additive');
    this.commands.draw(pipeline, inputs, colourPass(target.binding, 'load'), 3, {
      ...rows,
      width: target.width,
    });
  }

  present(shader: Shader, width: number, height: number, inputs: Inputs): void {
    const view = this.errors.watch(() => this.screen.nextView(width, height));
    this.commands.draw(this.pipelines.get(shader, 'screen'), inputs, colourPass(view, 'clear'), 3);
  }

  compute(
    shader: Shader,
    target: (Texture & HeldTexture) | ScreenSize,
    inputs: Inputs,
    [x, y]: readonly [number, number],
  ): void {
    if ('format' in target) {
      this.clearIfNew(target);
      this.commands.dispatch(this.pipelines.get(shader, target.format), { ...inputs, output: target }, x, y);
    } else {
      const binding = this.errors.watch(() => this.screen.nextView(target.width, target.height));
      const output: Bindable = { binding, dispose() {} };
      this.commands.dispatch(this.pipelines.get(shader, 'screen'), { ...inputs, output }, x, y);
    }
  }

  read({ texture, width }: Texture & HeldTexture, rows: number): Promise<Uint32Array> {
    const bytesPerRow = width * BYTES_PER_TEXEL.rgba32uint;
    return this.download(bytesPerRow * rows, (buffer) =>
      this.commands.encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, [width, rows]),
    );
  }

  download(bytes: number, copy: (destination: GPUBuffer) => void): Promise<Uint32Array> {
    return this.unlessLost(this.commands.download(bytes, copy));
  }

  submit(): Promise<void> {
    this.commands.submit();
    return this.finished();
  }

  dispose(): void {
    if (this.isDisposed) return;
    this.isDisposed = true;
    this.loss.abort(new DeviceLostError('The WebGPU device was released.'));
    this.memory.freeAll();
    this.pipelines.clear();
    this.screen.dispose();
    if (!this.traits.isBorrowed) this.device.destroy();
  }

  /** Left to itself Dawn clears a new texture through a buffer, which fails past 256 MiB. */
  private clearIfNew(table: Texture & HeldTexture): void {
    if (this.cleared.has(table)) return;
    this.commands.encoder.beginRenderPass(colourPass(table.binding, 'clear')).end();
    this.cleared.add(table);
  }

  private finished(): Promise<void> {
    return this.unlessLost(this.device.queue.onSubmittedWorkDone());
  }

  private unlessLost<T>(work: Promise<T>): Promise<T> {
    const delayedFailure = work.catch(async (error: unknown) => {
      await sleep(LOSS_REPORT_MS);
      throw error;
    });
    return unlessAborted(this.lost, delayedFailure);
  }
}

/** A borrowed device lives on, and through the signal's listeners would keep a disposed renderer alive. */
function abortOnLoss(device: GPUDevice, loss: WeakRef<AbortController>): void {
  device.lost.then(({ message }) =>
    loss.deref()?.abort(new DeviceLostError(`The WebGPU device was lost: ${message}`)),
  );
}

function colourPass(view: GPUTextureView, loadOp: GPULoadOp): GPURenderPassDescriptor {
  return { colorAttachments: [{ view, loadOp, storeOp: 'store' }] };
}
