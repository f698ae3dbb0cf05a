import { Allocations } from '../allocations.ts';
import { BYTES_PER_TEXEL, type Format, type Resource, type Texture } from '../backend.ts';
import type { ErrorScopes } from './error-scopes.ts';
import { BUFFER, TEXTURE } from './flags.ts';

/** Something that a bind group can hold. */
export interface Bindable extends Resource {
  /** Identifies it in the cache of bind groups. A canvas's texture has no id, since it lasts for one frame. */
  readonly id?: number;
  readonly binding: GPUBindingResource;
}

export interface HeldTexture extends Bindable {
  readonly texture: GPUTexture;
  readonly binding: GPUTextureView;
}

export interface HeldBuffer extends Bindable {
  readonly buffer: GPUBuffer;
}

/** Makes buffers and textures. A failure does not throw, but shows in the next check. */
export class Memory extends Allocations {
  /** Called before anything is destroyed. */
  onFree = (): void => {};
  private lastId = 0;

  constructor(
    private readonly device: GPUDevice,
    private readonly errors: ErrorScopes,
  ) {
    super();
  }

  /** A texture that shaders can read and draw to. */
  image(width: number, height: number, format: Format, otherUsage = 0): Texture & HeldTexture {
    const forTables = format === 'rgba32uint' ? TEXTURE.COPY_SRC | TEXTURE.COPY_DST : 0;
    const usage = TEXTURE.SAMPLED | TEXTURE.ATTACHMENT | forTables | otherUsage;
    const held = this.texture({ size: [width, height], format, usage }, BYTES_PER_TEXEL[format]);
    return { ...held, width, height, format };
  }

  texture(descriptor: GPUTextureDescriptor & { size: [number, number] }, bytesPerTexel: number): HeldTexture {
    return this.errors.watch(() => {
      const texture = this.device.createTexture(descriptor);
      const bytes = descriptor.size[0] * descriptor.size[1] * bytesPerTexel * (descriptor.sampleCount ?? 1);
      return { texture, binding: texture.createView(), ...this.hold(texture, bytes) };
    });
  }

  buffer(size: number, usage: GPUBufferUsageFlags): HeldBuffer {
    return this.errors.watch(() => {
      const buffer = this.device.createBuffer({ size, usage });
      return { buffer, binding: { buffer }, ...this.hold(buffer, size) };
    });
  }

  indexBuffer(indices: Uint16Array<ArrayBuffer>): HeldBuffer {
    const held = this.buffer(indices.byteLength, BUFFER.INDEX | BUFFER.COPY_DST);
    this.errors.watch(() => this.device.queue.writeBuffer(held.buffer, 0, indices));
    return held;
  }

  private hold(object: GPUTexture | GPUBuffer, bytes: number): Omit<Bindable, 'binding'> {
    const dispose = this.track(bytes, () => {
      this.onFree();
      object.destroy();
    });
    return { id: ++this.lastId, dispose };
  }
}
