import { Allocations } from '../allocations.ts';
import type { Resource } from '../backend.ts';
import { OutOfMemoryError } from '../errors.ts';

/** Something that a bind group can hold. */
export interface Bindable extends Resource {
  readonly id: number;
  readonly binding: GPUBindingResource;
}

export interface HeldTexture extends Bindable {
  readonly texture: GPUTexture;
  readonly binding: GPUTextureView;
}

export interface HeldBuffer extends Bindable {
  readonly buffer: GPUBuffer;
}

/** Makes buffers and textures, and finds out whether they could be had: a failure does not throw. */
export class Memory extends Allocations {
  /** Called before anything is destroyed. */
  onFree = (): void => {};
  private lastId = 0;
  private outcomes: Promise<GPUError | null>[] = [];

  constructor(private readonly device: GPUDevice) {
    super();
  }

  texture(descriptor: GPUTextureDescriptor & { size: [number, number] }, bytesPerTexel: number): HeldTexture {
    return this.watched(() => {
      const texture = this.device.createTexture(descriptor);
      const bytes = descriptor.size[0] * descriptor.size[1] * bytesPerTexel * (descriptor.sampleCount ?? 1);
      return { texture, binding: texture.createView(), ...this.hold(texture, bytes) };
    });
  }

  buffer(size: number, usage: GPUBufferUsageFlags): HeldBuffer {
    return this.watched(() => {
      const buffer = this.device.createBuffer({ size, usage });
      return { buffer, binding: { buffer }, ...this.hold(buffer, size) };
    });
  }

  async check(): Promise<void> {
    const errors = await Promise.all(this.outcomes.splice(0));
    if (errors.some((error) => error instanceof GPUOutOfMemoryError)) throw new OutOfMemoryError();
    const refusal = errors.find((error) => error);
    if (refusal) throw new Error(`The GPU refused an allocation: ${refusal.message}`);
  }

  private hold(object: GPUTexture | GPUBuffer, bytes: number): Omit<Bindable, 'binding'> {
    const dispose = this.book(bytes, () => {
      this.onFree();
      object.destroy();
    });
    return { id: ++this.lastId, dispose };
  }

  private watched<T>(allocate: () => T): T {
    this.device.pushErrorScope('validation');
    this.device.pushErrorScope('out-of-memory');
    try {
      return allocate();
    } finally {
      // Popping can reject on a lost device, which is reported by other means.
      const pop = (): Promise<GPUError | null> => this.device.popErrorScope().catch(() => null);
      this.outcomes.push(pop(), pop());
    }
  }
}
