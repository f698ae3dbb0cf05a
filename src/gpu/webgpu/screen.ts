import { TEXTURE } from './flags.ts';
import type { HeldTexture, Memory } from './memory.ts';

/** Where finished frames go: to a canvas, or without one to a texture that the caller can use. */
export class Screen {
  readonly format: GPUTextureFormat;
  private held?: HeldTexture;

  constructor(
    device: GPUDevice,
    private readonly memory: Memory,
    private readonly context?: GPUCanvasContext,
  ) {
    this.format = context ? navigator.gpu.getPreferredCanvasFormat() : 'rgba8unorm';
    context?.configure({ device, format: this.format, alphaMode: 'premultiplied' });
  }

  get texture(): GPUTexture | undefined {
    return this.held?.texture;
  }

  /** What to draw the next frame to. */
  nextView(width: number, height: number): GPUTextureView {
    if (this.context) {
      const { canvas } = this.context;
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      return this.context.getCurrentTexture().createView();
    }
    if (this.held?.texture.width !== width || this.held.texture.height !== height) {
      const usage = TEXTURE.ATTACHMENT | TEXTURE.SAMPLED | TEXTURE.COPY_SRC;
      this.held?.dispose();
      this.held = this.memory.texture({ size: [width, height], format: this.format, usage }, 4);
    }
    return this.held.binding;
  }

  dispose(): void {
    this.context?.unconfigure();
  }
}
