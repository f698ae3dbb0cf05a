import type { Clock } from '../../engine/clock.ts';
import type { Viewport } from '../../engine/viewport.ts';
import { isSameSize } from '../../render/frame.ts';
import type { Renderer } from '../../render/renderer.ts';
import { findProjectionProblem, type MapLibreMap, readCamera } from './map.ts';

/**
 * Keeps a renderer's canvas on a map. While the map moves, each frame is drawn straight after the map's, so both
 * reach the screen together. While it rests, frames are drawn without it.
 */
export class MapLoop {
  private lastCamera = '';
  /** Whether the map is about to draw, and a frame before that would have its old camera. */
  private awaitsMap = false;
  private hasAskedForTick = false;
  private isDrawing = false;
  private isFlat = true;

  constructor(
    private readonly map: MapLibreMap,
    private readonly renderer: Renderer,
    private readonly viewport: Viewport,
    private readonly clock: Clock,
  ) {
    const listeners = [
      ['move', () => this.noteMove()],
      ['render', () => this.noteRender()],
    ] as const;
    for (const [event, listener] of listeners) map.on(event, listener);
    renderer.disposed.addEventListener('abort', () => {
      for (const [event, listener] of listeners) map.off(event, listener);
    });
    viewport.onChange = () => {
      this.fit();
      this.wake();
    };
    this.followMap();
    this.wake();
  }

  /** To be called whenever there may be something new. */
  wake(): void {
    if (this.hasAskedForTick || this.isDrawing || !this.wantsFrame) return;
    this.hasAskedForTick = true;
    requestAnimationFrame(() => {
      this.hasAskedForTick = false;
      this.awaitsMap ||= this.map.isMoving();
      if (!this.awaitsMap) void this.draw();
      else if (this.wantsFrame) this.map.triggerRepaint();
    });
  }

  /** Gives the renderer the map's camera and size. Returns whether they have changed. */
  followMap(): boolean {
    const { renderer, viewport } = this;
    const { width, height, centre, viewProjection } = readCamera(this.map);
    const camera = [width, height, ...viewProjection].join();
    if (camera === this.lastCamera) return false;
    this.lastCamera = camera;
    const { style } = viewport.box;
    if (style.width !== `${width}px` || style.height !== `${height}px`) {
      Object.assign(style, { width: `${width}px`, height: `${height}px` });
      this.fit();
    }
    const [x, y, z] = centre;
    renderer.orbit = { ...renderer.orbit, x, y, z };
    renderer.setCamera({ viewProjection });
    return true;
  }

  private get wantsFrame(): boolean {
    const { renderer, viewport, clock } = this;
    if (renderer.disposed.aborted || renderer.isHalted || !viewport.isVisible || !this.isFlat) return false;
    return clock.playing || !renderer.isCurrent;
  }

  private noteMove(): void {
    this.awaitsMap = true;
  }

  private noteRender(): void {
    const problem = findProjectionProblem(this.map);
    if (problem && this.isFlat) this.renderer.report(problem);
    this.isFlat = !problem;
    this.viewport.box.style.visibility = problem ? 'hidden' : '';
    const isDue = this.followMap() || this.awaitsMap;
    this.awaitsMap = false;
    if (isDue) void this.draw();
    else this.wake();
  }

  private fit(): void {
    const { renderer } = this;
    const size = this.viewport.measure();
    if (!isSameSize(size, renderer.size)) renderer.setSize(size).catch((error) => renderer.report(error));
  }

  private async draw(): Promise<void> {
    if (this.isDrawing || !this.wantsFrame) return;
    const { renderer, clock } = this;
    const onFailure = (error: Error): void => {
      clock.playing = false;
      renderer.report(error);
    };
    this.isDrawing = true;
    try {
      // By its turn, another call may have drawn what was wanted.
      const chooseTime = (): number | undefined => (this.wantsFrame ? clock.time : undefined);
      await renderer.drawLive({ chooseTime, followsLast: false, onFailure });
    } catch (error) {
      // It is not tried again until something changes.
      return onFailure(error as Error);
    } finally {
      this.isDrawing = false;
    }
    this.wake();
  }
}
