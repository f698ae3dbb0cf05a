import {
  type Backend,
  BYTES_PER_TEXEL,
  type Counters,
  type DrawTarget,
  type Format,
  type Inputs,
  type Output,
  type Span,
  type Texture,
} from '../backend.ts';
import { DeviceLostError, unlessAborted } from '../errors.ts';
import { PipelineCache } from '../pipeline-cache.ts';
import type { Shader } from '../shader.ts';
import { Commands } from './commands.ts';
import { createCounters } from './counters.ts';
import { createDrawTarget } from './draw-target.ts';
import { type HeldTexture, Memory } from './memory.ts';
import { createPipeline, type Pipeline } from './pipelines.ts';

/** The cells of one workgroup in wgsl/verbs/kernel.wgsl. */
const KERNEL_BLOCK = { columns: 64, rows: 32 };

/** A failed read-back can come just before the news of the loss that caused it. */
const LOSS_NEWS_MS = 250;

export class WebgpuBackend implements Backend {
  readonly kind = 'webgpu';
  readonly screenIsBottomUp = false;
  readonly maxTextureSize: number;
  readonly memory: Memory;
  readonly commands: Commands;
  readonly pipelines: PipelineCache<Pipeline>;
  private readonly cleared = new WeakSet<Texture>();
  private readonly loss = new AbortController();
  readonly lost = this.loss.signal;

  /** Without a context it draws to textures only. */
  constructor(
    private readonly device: GPUDevice,
    readonly adapter: string,
    screenFormat: GPUTextureFormat,
    private readonly context?: GPUCanvasContext,
  ) {
    this.maxTextureSize = device.limits.maxTextureDimension2D;
    this.memory = new Memory(device);
    this.commands = new Commands(device, this.memory);
    this.pipelines = new PipelineCache((shader, output) =>
      createPipeline(device, shader, output, screenFormat),
    );
    context?.configure({ device, format: screenFormat, alphaMode: 'premultiplied' });
    device.lost.then(({ message }) =>
      this.loss.abort(new DeviceLostError(`The WebGPU device was lost: ${message}`)),
    );
    device.addEventListener('uncapturederror', ({ error }) => console.error(`WebGPU: ${error.message}`));
  }

  get bytes(): number {
    return this.lost.aborted ? 0 : this.memory.bytes;
  }

  compile(shader: Shader, output: Output): Promise<void> {
    return unlessAborted(this.lost, this.pipelines.compile(shader, output));
  }

  createTexture(width: number, height: number, format: Format): Texture & HeldTexture {
    const { TEXTURE_BINDING, STORAGE_BINDING, COPY_SRC, COPY_DST, RENDER_ATTACHMENT } = GPUTextureUsage;
    const usage =
      TEXTURE_BINDING |
      RENDER_ATTACHMENT |
      (format === 'rgba32uint' ? STORAGE_BINDING | COPY_SRC | COPY_DST : 0);
    const held = this.memory.texture({ size: [width, height], format, usage }, BYTES_PER_TEXEL[format]);
    return { ...held, width, height, format };
  }

  createDrawTarget(width: number, height: number, isFlat: boolean): DrawTarget {
    return createDrawTarget(this, width, height, isFlat);
  }

  createCounters(width: number, height: number): Counters {
    return createCounters(this, width, height);
  }

  checkAllocations(): Promise<void> {
    return unlessAborted(this.lost, this.memory.check());
  }

  write({ texture, width, height }: Texture & HeldTexture, records: Float32Array<ArrayBuffer>): void {
    // A write goes straight to the queue, and must not overtake what is already recorded.
    this.commands.flush();
    this.device.queue.writeTexture(
      { texture },
      records,
      { bytesPerRow: width * BYTES_PER_TEXEL.rgba32uint },
      [width, height],
    );
  }

  kernel(shader: Shader, records: Texture & HeldTexture, inputs: Inputs, rows: Span): void {
    if (!this.cleared.has(records)) {
      // Left to itself Dawn clears a new texture through a buffer, which fails past 256 MiB.
      this.commands.encoder.beginRenderPass(colourPass(records.binding, 'clear')).end();
      this.cleared.add(records);
    }
    this.commands.dispatch(
      this.pipelines.get(shader, records.format),
      { ...inputs, records, rows: { ...rows } },
      Math.ceil(records.width / KERNEL_BLOCK.columns),
      Math.ceil(rows.count / KERNEL_BLOCK.rows),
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

  present(shader: Shader, width: number, height: number, inputs: Inputs): void {
    if (!this.context) throw new Error('There is no canvas to present to.');
    const { canvas } = this.context;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const view = this.context.getCurrentTexture().createView();
    this.commands.draw(this.pipelines.get(shader, 'screen'), inputs, colourPass(view, 'clear'), 3);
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
    this.commands.flush();
    return this.unlessLost(this.device.queue.onSubmittedWorkDone());
  }

  dispose(): void {
    this.loss.abort(new DeviceLostError('The WebGPU device was released.'));
    this.context?.unconfigure();
    this.device.destroy();
  }

  private unlessLost<T>(work: Promise<T>): Promise<T> {
    const patient = work.catch(async (error: unknown) => {
      await new Promise((resolve) => setTimeout(resolve, LOSS_NEWS_MS));
      throw error;
    });
    return unlessAborted(this.lost, patient);
  }
}

function colourPass(view: GPUTextureView, loadOp: GPULoadOp): GPURenderPassDescriptor {
  return { colorAttachments: [{ view, loadOp, storeOp: 'store' }] };
}
