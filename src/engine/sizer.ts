import { isSameSize, type Size } from '../render/frame.ts';
import type { Renderer } from '../render/renderer.ts';
import type { FrameLoop } from './frame-loop.ts';
import type { Viewport } from './viewport.ts';

/** Keeps a renderer at its element's size. */
export class Sizer {
  /** The element's size, if the GPU has turned that down. */
  private refused?: Size;

  constructor(
    private readonly renderer: Renderer,
    private readonly viewport: Viewport,
    private readonly loop: FrameLoop,
  ) {
    viewport.onChange = () => this.fit({ force: false });
  }

  /**
   * Resizes the renderer. With `force` off, it skips a size that was refused, or that would need a new context while out of view.
   * A refusal is reported only once.
   */
  fit({ force = true } = {}): void {
    const { renderer, viewport, refused } = this;
    const size = viewport.measure();
    const wasRefused = refused !== undefined && isSameSize(size, refused);
    if (isSameSize(size, renderer.size)) {
      this.refused = undefined;
    } else if (force || (!wasRefused && (viewport.isVisible || !renderer.gpu.isLost))) {
      renderer.setSize(size).catch((error) => {
        this.refused = size;
        if (!wasRefused) renderer.report(error);
      });
    }
    this.loop.wake();
  }

  /** Tries a refused size again. */
  retry(): void {
    if (this.refused) this.fit();
  }
}
