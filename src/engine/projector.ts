import type { Camera } from '../model/camera.ts';
import type { Orbit } from '../model/orbit.ts';
import { countFacts } from '../model/picture.ts';
import type { Compositor } from '../render/compositor.ts';
import { createFrame, type Frame } from '../render/frame.ts';
import { FrameTimer } from '../render/frame-timer.ts';
import type { Driver } from './dom/driver.ts';
import type { Settings, Setup } from './settings.ts';

/** An outdated frame that will be done this soon is still shown, so that dragging shows motion. */
const WORTH_FINISHING_MS = 400;
/** Quicker frames report no progress. */
const SLOW_FRAME_MS = 300;

class Outdated extends Error {}

/** Draws the current settings to the screen, and gives up a slow frame when they change under it. */
export class Projector {
  readonly timer = new FrameTimer();
  private bookings = 0;
  private shown?: { shot: Frame; revision: number };
  private revision = 0;

  constructor(
    private readonly settings: Settings,
    private readonly driver: Driver,
    public orbit: Orbit,
    private readonly background: Frame['background'],
    private readonly hooks: { progress(done: number): void; drawn(): void },
  ) {}

  /** Whether a caller is waiting for a whole frame, which a live one would only hold up. */
  get isBooked(): boolean {
    return this.bookings > 0;
  }

  get camera(): Camera {
    return (this.shown?.shot ?? this.createFrame(this.settings.wanted, 0)).camera;
  }

  /** The shot on screen, unless something has changed since. */
  get current(): Frame | undefined {
    return this.shown?.revision === this.revision ? this.shown.shot : undefined;
  }

  invalidate(): void {
    this.revision++;
  }

  createFrame({ picture, size }: Setup, time: number, orbit = this.orbit): Frame {
    return { ...createFrame(picture, size, orbit, time), background: this.background };
  }

  /** Queues one frame, or resolves to undefined if it was given up. */
  async draw(renderer: Compositor, time: number, keepsHits = false): Promise<Drawn | undefined> {
    const { revision } = this;
    const shot = this.createFrame(await this.settings.apply(renderer), time);
    const hits = keepsHits ? new Uint32Array(shot.size.width * shot.size.height) : undefined;
    const startedAt = performance.now();
    let hasReported = false;
    const watch = async (done: number): Promise<void> => {
      const elapsedMs = performance.now() - startedAt;
      const isOutdated = revision !== this.revision || this.driver.urgentJobs > 0;
      if (isOutdated && elapsedMs * (1 - done) > WORTH_FINISHING_MS * done) throw new Outdated();
      hasReported ||= elapsedMs > SLOW_FRAME_MS;
      if (hasReported) this.hooks.progress(done);
      if (!isOutdated) await this.driver.runInterludes();
    };

    try {
      const queued = await renderer.draw(shot, { watch, hits });
      this.shown = { shot, revision };
      this.hooks.drawn();
      const finished = queued.finished.then(() =>
        this.timer.record(startedAt, performance.now(), countFacts(shot.picture).markers ?? 0),
      );
      // A loss makes the engine draw again by itself.
      finished.catch(() => {});
      return { shot, hits, finished };
    } catch (error) {
      this.timer.interrupt();
      if (error instanceof Outdated) return undefined;
      throw error;
    } finally {
      if (hasReported) this.hooks.progress(1);
    }
  }

  /** Draws until a frame is whole, and waits for the GPU. Other jobs get a turn between the tries. */
  async drawInFull(time: number, keepsHits = false): Promise<Drawn> {
    const attempt = async (renderer: Compositor): Promise<Drawn | undefined> => {
      this.timer.interrupt();
      const queued = await this.draw(renderer, time, keepsHits);
      await queued?.finished;
      return queued;
    };
    this.bookings++;
    try {
      for (;;) {
        const drawn = await this.driver.run(attempt);
        if (drawn) return drawn;
      }
    } finally {
      this.bookings--;
    }
  }

  /** The markers in each pixel of the frame on screen, which is drawn first if it is out of date. */
  async hits(time: number): Promise<Uint32Array> {
    let shown: Frame | undefined;
    const counted = await this.driver.run(async (renderer) => {
      shown = this.current;
      return shown && renderer.hitsOf(shown);
    });
    return counted ?? ((await this.drawInFull(shown?.time ?? time, true)).hits as Uint32Array);
  }
}

interface Drawn {
  readonly shot: Frame;
  readonly hits?: Uint32Array;
  readonly finished: Promise<void>;
}
