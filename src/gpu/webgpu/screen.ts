import { TEXTURE } from './flags.ts';
import type { HeldTexture, Memory } from './memory.ts';

/** The last pass draws a triangle, or is a compute shader. */
const USAGE = TEXTURE.ATTACHMENT | TEXTURE.STORAGE;

/** Who configured each context last. A caller's canvas can pass to a new renderer before the old one is disposed. */
const owners = new WeakMap<GPUCanvasContext, Screen>();

/** Where finished frames go: to a canvas, or without one to a texture that the caller can use. */
export class Screen {
  readonly format: GPUTextureFormat;
  private held?: HeldTexture;
  /** Whether a check has passed since the texture was made. */
  private isProven = false;

  constructor(
    private readonly device: GPUDevice,
    private readonly memory: Memory,
    private readonly context?: GPUCanvasContext,
  ) {
    this.format = context ? canvasFormat(device) : 'rgba8unorm';
    if (context) this.claim(context);
  }

  get texture(): GPUTexture | undefined {
    return this.held?.texture;
  }

  /** What to draw the next frame to. */
  nextView(width: number, height: number): GPUTextureView {
    const { context } = this;
    if (context) {
      const { canvas } = context;
      if (owners.get(context) !== this) this.claim(context);
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      return context.getCurrentTexture().createView();
    }
    if (this.held?.texture.width !== width || this.held.texture.height !== height) {
      const usage = USAGE | TEXTURE.SAMPLED | TEXTURE.COPY_SRC;
      this.held?.dispose();
      this.held = this.memory.texture({ size: [width, height], format: this.format, usage }, 4);
      this.isProven = false;
    }
    return this.held.binding;
  }

  /** A new texture may be what failed, so after a failed check the next frame makes another. */
  noteCheck(hasPassed: boolean): void {
    this.isProven ||= hasPassed;
    if (this.isProven) return;
    this.held?.dispose();
    this.held = undefined;
  }

  dispose(): void {
    const { context } = this;
    if (!context || owners.get(context) !== this) return;
    owners.delete(context);
    context.unconfigure();
  }

  private claim(context: GPUCanvasContext): void {
    context.configure({ device: this.device, format: this.format, usage: USAGE, alphaMode: 'premultiplied' });
    owners.set(context, this);
  }
}

/** The browser's own format spares it a copy, if a compute shader can write to that. */
function canvasFormat({ features }: GPUDevice): GPUTextureFormat {
  return features.has('bgra8unorm-storage') ? navigator.gpu.getPreferredCanvasFormat() : 'rgba8unorm';
}
