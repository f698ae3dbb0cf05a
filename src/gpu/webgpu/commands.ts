import type { Inputs, Span } from '../backend.ts';
import { inputFor, UniformWriter } from '../inputs.ts';
import type { Bindable, HeldBuffer, Memory } from './memory.ts';
import type { Pipeline } from './pipelines.ts';

const UNIFORM_BYTES = 64 * 1024;
const UNIFORM_ALIGNMENT = 256;

/** Records passes. Uniforms share one buffer and bind groups are kept, so a frame allocates nothing. */
export class Commands {
  private open?: GPUCommandEncoder;
  private readonly uniforms: HeldBuffer;
  private readonly writer = new UniformWriter(UNIFORM_BYTES);
  private uniformBytesUsed = 0;
  private readonly sampler: GPUSampler;
  private readonly bindGroups = new Map<Pipeline, Map<string, GPUBindGroup>>();

  constructor(
    private readonly device: GPUDevice,
    private readonly memory: Memory,
  ) {
    this.uniforms = memory.buffer(UNIFORM_BYTES, GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST);
    this.sampler = device.createSampler({ minFilter: 'linear', magFilter: 'linear' });
    memory.onFree = () => {
      this.flush();
      this.bindGroups.clear();
    };
  }

  get encoder(): GPUCommandEncoder {
    this.open ??= this.device.createCommandEncoder();
    return this.open;
  }

  dispatch(pipeline: Pipeline, inputs: Inputs, x: number, y: number, z = 1): void {
    const offsets = this.writeUniforms(pipeline, inputs);
    const bindGroup = this.bindGroup(pipeline, inputs);
    const pass = this.encoder.beginComputePass();
    pass.setPipeline(pipeline.handle as GPUComputePipeline);
    pass.setBindGroup(0, bindGroup, offsets);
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
    const offsets = this.writeUniforms(pipeline, inputs);
    const bindGroup = this.bindGroup(pipeline, inputs);
    const pass = this.encoder.beginRenderPass(target);
    pass.setPipeline(pipeline.handle as GPURenderPipeline);
    pass.setBindGroup(0, bindGroup, offsets);
    if (clip) pass.setScissorRect(0, clip.first, clip.width, clip.count);
    pass.draw(vertices);
    pass.end();
  }

  /** Brings back what `copy` puts into a buffer of this size. */
  async download(bytes: number, copy: (destination: GPUBuffer) => void): Promise<Uint32Array> {
    const { buffer, dispose } = this.memory.buffer(bytes, GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST);
    try {
      await this.memory.check();
      copy(buffer);
      this.flush();
      await buffer.mapAsync(GPUMapMode.READ);
      return new Uint32Array(buffer.getMappedRange().slice(0));
    } finally {
      dispose();
    }
  }

  flush(): void {
    if (!this.open) return;
    const { queue } = this.device;
    queue.writeBuffer(this.uniforms.buffer, 0, this.writer.words, 0, this.uniformBytesUsed / 4);
    queue.submit([this.open.finish()]);
    this.open = undefined;
    this.uniformBytesUsed = 0;
  }

  private writeUniforms({ bindings }: Pipeline, inputs: Inputs): number[] {
    if (this.uniformBytesUsed > UNIFORM_BYTES / 2) this.flush();
    const offsets: number[] = [];
    for (const binding of bindings) {
      if (binding.kind !== 'uniform') continue;
      offsets.push(this.uniformBytesUsed);
      this.writer.write(binding, inputs, this.uniformBytesUsed);
      this.uniformBytesUsed += Math.ceil(binding.bytes / UNIFORM_ALIGNMENT) * UNIFORM_ALIGNMENT;
    }
    return offsets;
  }

  private bindGroup(pipeline: Pipeline, inputs: Inputs): GPUBindGroup {
    let key = '';
    const entries = pipeline.bindings.map((binding, slot): GPUBindGroupEntry => {
      if (binding.kind === 'sampler') return { binding: slot, resource: this.sampler };
      if (binding.kind === 'uniform') {
        return { binding: slot, resource: { buffer: this.uniforms.buffer, size: binding.bytes } };
      }
      const resource = inputFor(binding, inputs) as Bindable;
      key += `${resource.id},`;
      return { binding: slot, resource: resource.binding };
    });
    const known = this.bindGroups.get(pipeline) ?? new Map<string, GPUBindGroup>();
    const group = known.get(key) ?? this.device.createBindGroup({ layout: pipeline.layout, entries });
    this.bindGroups.set(pipeline, known.set(key, group));
    return group;
  }
}
