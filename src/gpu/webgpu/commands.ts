import type { Inputs, Span } from '../backend.ts';
import { INPUT_LIMITS, inputFor, UniformWriter } from '../inputs.ts';
import type { ErrorScopes } from './error-scopes.ts';
import { BUFFER, MAP_READ } from './flags.ts';
import type { Bindable, HeldBuffer, Memory } from './memory.ts';
import type { Pipeline } from './pipelines.ts';

/** Enough for the largest shader, or for some hundreds of usual draws. When it is full the commands are sent. */
const UNIFORM_BYTES = INPUT_LIMITS.uniforms * INPUT_LIMITS.uniformBytes;
const UNIFORM_ALIGNMENT = 256;

/** Gives the attachments of a shared pass. Unless it `isLast`, another pass will go on with what they hold. */
export type DescribePass = (isLast: boolean) => GPURenderPassDescriptor;

interface BoundDraw {
  readonly pipeline: Pipeline;
  readonly group: GPUBindGroup;
  readonly offsets: number[];
  readonly vertices: number;
  readonly indices?: GPUBuffer;
}

/** Records passes. Uniforms share one buffer and bind groups are kept, so a frame allocates no GPU memory. */
export class Commands {
  /** Called when `flush` has sent something. */
  onFlush = (): void => {};
  private open?: GPUCommandEncoder;
  /** A pass must say as it begins what it will store, so its draws wait here until that is known. */
  private shared?: { readonly describe: DescribePass; readonly draws: BoundDraw[] };
  private readonly uniforms: HeldBuffer;
  private readonly writer = new UniformWriter(UNIFORM_BYTES);
  private uniformBytesUsed = 0;
  private readonly sampler: GPUSampler;
  private bindGroups = new WeakMap<Pipeline, Map<string, GPUBindGroup>>();

  constructor(
    private readonly device: GPUDevice,
    private readonly memory: Memory,
    private readonly errors: ErrorScopes,
  ) {
    this.uniforms = memory.buffer(UNIFORM_BYTES, BUFFER.UNIFORM | BUFFER.COPY_DST);
    this.sampler = device.createSampler({ minFilter: 'linear', magFilter: 'linear' });
    memory.onFree = () => {
      this.flush();
      this.bindGroups = new WeakMap();
    };
  }

  get encoder(): GPUCommandEncoder {
    this.interruptSharedPass();
    this.open ??= this.device.createCommandEncoder();
    return this.open;
  }

  dispatch(pipeline: Pipeline, inputs: Inputs, x: number, y: number, z = 1): void {
    const { group, offsets } = this.bind(pipeline, inputs);
    const pass = this.encoder.beginComputePass();
    pass.setPipeline(pipeline.handle as GPUComputePipeline);
    pass.setBindGroup(0, group, offsets);
    pass.dispatchWorkgroups(x, y, z);
    pass.end();
  }

  draw(
    pipeline: Pipeline,
    inputs: Inputs,
    target: GPURenderPassDescriptor,
    vertices: number,
    clip?: Span & { width: number },
  ): void {
    this.encodePass(target, [{ pipeline, vertices, ...this.bind(pipeline, inputs) }], clip);
  }

  /** Draws in a row with the same `describe` share one render pass. Any other command interrupts it. */
  drawInSharedPass(
    describe: DescribePass,
    pipeline: Pipeline,
    inputs: Inputs,
    vertices: number,
    indices?: GPUBuffer,
  ): void {
    const draw = { pipeline, vertices, indices, ...this.bind(pipeline, inputs) };
    this.sharedDraws(describe).push(draw);
  }

  /** Encodes the last pass, even if it has no draws. */
  finishSharedPass(describe: DescribePass): void {
    const draws = this.sharedDraws(describe);
    this.shared = undefined;
    this.encodePass(describe(true), draws);
  }

  interruptSharedPass(): void {
    const { shared } = this;
    this.shared = undefined;
    if (shared) this.encodePass(shared.describe(false), shared.draws);
  }

  /** Brings back what `copy` puts into a buffer of this size. */
  async download(bytes: number, copy: (destination: GPUBuffer) => void): Promise<Uint32Array> {
    const { buffer, dispose } = this.memory.buffer(bytes, BUFFER.MAP_READ | BUFFER.COPY_DST);
    try {
      copy(buffer);
      this.flush();
      const mapped = this.errors.watch(() => buffer.mapAsync(MAP_READ));
      // A failed command is the better explanation of a failed mapping.
      mapped.catch(() => {});
      await this.errors.check();
      await mapped;
      return new Uint32Array(buffer.getMappedRange().slice(0));
    } finally {
      dispose();
    }
  }

  /** Sends the commands so far ahead of the next `submit`, because something must come after them. */
  flush(): void {
    if (this.submit()) this.onFlush();
  }

  /** Returns whether there was anything to send. */
  submit(): boolean {
    this.interruptSharedPass();
    const { open, device, uniformBytesUsed } = this;
    this.open = undefined;
    this.uniformBytesUsed = 0;
    if (!open) return false;
    // A bad command is reported when its encoder is finished.
    this.errors.watch(() => {
      device.queue.writeBuffer(this.uniforms.buffer, 0, this.writer.words, 0, uniformBytesUsed / 4);
      device.queue.submit([open.finish()]);
    });
    return true;
  }

  private sharedDraws(describe: DescribePass): BoundDraw[] {
    if (this.shared?.describe !== describe) this.interruptSharedPass();
    this.shared ??= { describe, draws: [] };
    return this.shared.draws;
  }

  private encodePass(
    target: GPURenderPassDescriptor,
    draws: BoundDraw[],
    clip?: Span & { width: number },
  ): void {
    const pass = this.encoder.beginRenderPass(target);
    if (clip) pass.setScissorRect(0, clip.first, clip.width, clip.count);
    for (const { pipeline, group, offsets, vertices, indices } of draws) {
      pass.setPipeline(pipeline.handle as GPURenderPipeline);
      pass.setBindGroup(0, group, offsets);
      if (indices) {
        pass.setIndexBuffer(indices, 'uint16');
        pass.drawIndexed(vertices);
      } else {
        pass.draw(vertices);
      }
    }
    pass.end();
  }

  /** Writes a pass's uniforms. Returns its bind group, and the dynamic offsets to set that with. */
  private bind(pipeline: Pipeline, inputs: Inputs): { group: GPUBindGroup; offsets: number[] } {
    const needed = pipeline.blocks.reduce((sum, { bytes }) => sum + aligned(bytes), 0);
    if (this.uniformBytesUsed + needed > UNIFORM_BYTES) this.flush();
    const offsets: number[] = [];
    const entries: GPUBindGroupEntry[] = [];
    for (const { slot, bytes, members } of pipeline.blocks) {
      const start = this.uniformBytesUsed;
      for (const { binding, offset } of members) this.writer.write(binding, inputs, start + offset);
      this.uniformBytesUsed += aligned(bytes);
      offsets.push(start);
      entries.push({ binding: slot, resource: { buffer: this.uniforms.buffer, size: bytes } });
    }
    let key = '';
    let isLasting = true;
    for (const [slot, binding] of pipeline.bindings.entries()) {
      if (binding.kind === 'sampler') entries.push({ binding: slot, resource: this.sampler });
      else if (binding.kind !== 'uniform') {
        const resource = inputFor(binding, inputs) as Bindable;
        key += `${resource.id},`;
        isLasting &&= resource.id !== undefined;
        entries.push({ binding: slot, resource: resource.binding });
      }
    }

    const known = this.bindGroups.get(pipeline) ?? new Map<string, GPUBindGroup>();
    const group =
      known.get(key) ??
      this.errors.watch(() => this.device.createBindGroup({ layout: pipeline.layout, entries }));
    if (isLasting) this.bindGroups.set(pipeline, known.set(key, group));
    return { group, offsets };
  }
}

function aligned(bytes: number): number {
  return Math.ceil(bytes / UNIFORM_ALIGNMENT) * UNIFORM_ALIGNMENT;
}
