import type { Renderer } from '../render/renderer.ts';
import type { Clock } from './clock.ts';
import type { ResolutionGovernor } from './resolution-governor.ts';
import type { Viewport } from './viewport.ts';

/** A longer wait for an animation frame means that the tab was hidden. */
const HIDDEN_MS = 1000;

/** Asks the renderer for frames for as long as the element can be seen and has something new to show. */
export class FrameLoop {
  /** Sets the resolution of the animation, while adaptive resolution is on. */
  governor?: ResolutionGovernor;
  private nextFrameAt = 0;
  private isRunning = false;

  constructor(
    private readonly renderer: Renderer,
    private readonly viewport: Viewport,
    private readonly clock: Clock,
    private readonly maxFps: number,
    private readonly onFailure: (error: Error) => void,
    private readonly onResolution: () => void,
  ) {
    renderer.scaleLiveFrames(() => (clock.playing && this.governor?.scale) || 1);
  }

  /** The share of the full size that it has settled on. */
  get resolution(): number {
    return (this.clock.playing && this.governor?.keptScale) || 1;
  }

  /** To be called whenever there may be something new. */
  wake(): void {
    if (!this.isRunning) void this.run();
  }

  private get wantsFrame(): boolean {
    const { renderer, viewport, clock } = this;
    if (renderer.disposed.aborted || renderer.isHalted || !viewport.isVisible) return false;
    return clock.playing || !renderer.isCurrent;
  }

  private async run(): Promise<void> {
    this.isRunning = true;
    let followsLast = false;
    try {
      while (this.wantsFrame) {
        const askedAt = performance.now();
        const now = await new Promise<number>(requestAnimationFrame);
        if (!this.clock.playing || now - askedAt > HIDDEN_MS) followsLast = false;
        this.govern(now, followsLast);
        // Screens tick a little early or late.
        if (now < this.nextFrameAt - 1) continue;
        await this.renderer.drawLive({
          chooseTime: () => this.takeTurn(now),
          followsLast,
          onFailure: this.onFailure,
        });
        followsLast = true;
      }
    } catch (error) {
      // Before the loop counts as stopped, or the change that this causes would start it again.
      this.onFailure(error as Error);
    } finally {
      this.isRunning = false;
    }
  }

  private govern(now: number, followsLast: boolean): void {
    const { governor, renderer, resolution } = this;
    if (followsLast) governor?.tick(now, renderer.stats.frames, renderer.size.pixelRatio);
    else governor?.interrupt();
    if (this.resolution !== resolution) this.onResolution();
  }

  /** The time to draw, if a frame is still wanted now that the GPU is free. */
  private takeTurn(now: number): number | undefined {
    if (!this.wantsFrame) return undefined;
    const periodMs = 1000 / this.maxFps;
    this.nextFrameAt = Math.max(this.nextFrameAt, now - periodMs / 2) + periodMs;
    return this.clock.timeAt(now);
  }
}
