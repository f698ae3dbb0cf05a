import type { Resource } from './backend.ts';

/** The index buffers of a draw target. Each lasts until a picture has been drawn without it. */
export class IndexBuffers<Buffer extends Resource> {
  private readonly buffers = new Map<Uint16Array, Buffer>();
  private readonly used = new Set<Uint16Array>();

  constructor(private readonly create: (indices: Uint16Array<ArrayBuffer>) => Buffer) {}

  get(indices: Uint16Array<ArrayBuffer>): Buffer {
    const buffer = this.buffers.get(indices) ?? this.create(indices);
    this.buffers.set(indices, buffer);
    this.used.add(indices);
    return buffer;
  }

  /** Frees those that were not asked for since the last sweep. */
  sweep(): void {
    for (const [indices, buffer] of this.buffers) {
      if (this.used.has(indices)) continue;
      buffer.dispose();
      this.buffers.delete(indices);
    }
    this.used.clear();
  }

  dispose(): void {
    this.used.clear();
    this.sweep();
  }
}
