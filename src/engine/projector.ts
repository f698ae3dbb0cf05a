import { type Camera, cameraFor, type Orbit } from './camera.ts';
import { FrameTimer } from './frame-timer.ts';
import type { Renderer } from './render/renderer.ts';
import type { Shot } from './render/shot.ts';
import type { Settings, Setup } from './settings.ts';

/** An outdated frame that will be done this soon is still shown, so that dragging shows motion. */
const WORTH_FINISHING_MS = 400;
/** Quicker frames report no progress. */
const SLOW_FRAME_MS = 300;

class Outdated extends Error {}

/** Draws the current settings to the screen, and gives up a slow frame when they change under it. */
export class Projector {
  readonly timer = new FrameTimer();
  private shown?: { shot: Shot; revision: number };
  private revision = 0;

  constructor(
    private readonly settings: Settings,
    public orbit: Orbit,
    private readonly onProgress: (done: number) => void,
  ) {}

  get camera(): Camera {
    return (this.shown?.shot ?? this.shotOf(this.settings.wanted, 0)).camera;
  }

  /** The shot on screen, unless something has changed since. */
  get current(): Shot | undefined {
    return this.shown?.revision === this.revision ? this.shown.shot : undefined;
  }

  invalidate(): void {
    this.revision++;
  }

  shotOf({ picture, size }: Setup, time: number): Shot {
    return { picture, size, time, camera: cameraFor(this.orbit, picture.bounds, size.width / size.height) };
  }

  /** Queues one frame, or resolves to undefined if it was given up. */
  async draw(renderer: Renderer, time: number, keepsHits = false): Promise<Drawn | undefined> {
    const { revision } = this;
    const shot = this.shotOf(await this.settings.apply(renderer), time);
    const hits = keepsHits ? new Uint32Array(shot.size.width * shot.size.height) : undefined;
    const startedAt = performance.now();
    let hasReported = false;
    const watch = (done: number): void => {
      const elapsedMs = performance.now() - startedAt;
      if (revision !== this.revision && elapsedMs * (1 - done) > WORTH_FINISHING_MS * done)
        throw new Outdated();
      hasReported ||= elapsedMs > SLOW_FRAME_MS;
      if (hasReported) this.onProgress(done);
    };

    try {
      const queued = await renderer.draw(shot, { watch, hits });
      this.shown = { shot, revision };
      const finished = queued.finished.then(() =>
        this.timer.record(startedAt, performance.now(), shot.picture.markers),
      );
      // A loss makes the engine draw again by itself.
      finished.catch(() => {});
      return { shot, hits, finished };
    } catch (error) {
      this.timer.interrupt();
      if (error instanceof Outdated) return undefined;
      throw error;
    } finally {
      if (hasReported) this.onProgress(1);
    }
  }

  /** Draws until a frame is whole, and waits for the GPU. */
  async drawInFull(renderer: Renderer, time: number, keepsHits = false): Promise<Drawn> {
    for (;;) {
      this.timer.interrupt();
      const drawn = await this.draw(renderer, time, keepsHits);
      await drawn?.finished;
      if (drawn) return drawn;
    }
  }
}

interface Drawn {
  readonly shot: Shot;
  readonly hits?: Uint32Array;
  readonly finished: Promise<void>;
}
