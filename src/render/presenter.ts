import { countFacts } from '../model/picture.ts';
import type { Compositor } from './compositor.ts';
import { type DataVersions, dataVersions, isSameData } from './data-versions.ts';
import type { Device } from './device.ts';
import type { DeviceQueue } from './device-queue.ts';
import { createFrame, type Frame } from './frame.ts';
import { FrameTimer } from './frame-timer.ts';
import type { Watcher } from './pacer.ts';
import type { State } from './state.ts';

/** A frame that will be done this soon is never interrupted, so that dragging shows motion. */
const WORTH_FINISHING_MS = 400;
/** Quicker frames report no progress. */
const SLOW_FRAME_MS = 300;

/** A slow frame gave way to something else. */
export class FrameInterrupted extends Error {}

/** What a frame is to show. */
export interface Moment {
  readonly state: State;
  readonly time: number;
  readonly data: DataVersions;
  /** The presenter's `revision` when the time was read. */
  readonly revision: number;
}

export interface PresenterHooks {
  progress(done: number): void;
  queued(): void;
}

interface Shown extends Moment {
  readonly frame: Frame;
  readonly compositor: Compositor;
  hasFailed?: boolean;
}

/** Draws frames to the screen, and knows which one is there. Its methods run as jobs of the queue. */
export class Presenter {
  readonly timer = new FrameTimer();
  /** Goes up when the frame on screen is outdated by something that the state does not hold. */
  revision = 0;
  private shown?: Shown;

  constructor(
    private readonly device: Device,
    private readonly queue: DeviceQueue,
    private readonly hooks: PresenterHooks,
  ) {}

  get lastFrame(): Frame | undefined {
    return this.shown?.frame;
  }

  /** Whether the screen shows all of this moment, whatever its time. */
  isShowing({ state, data, revision }: Omit<Moment, 'time'>): boolean {
    const { shown } = this;
    if (shown?.state !== state || shown.revision !== revision || shown.compositor.backend.lost.aborted)
      return false;
    return isSameData(dataVersions([state.picture], data), shown.data);
  }

  /** Queues one frame of an animation, unless the GPU is behind. A later failure goes to `onFailure`. */
  async drawLive(moment: Moment, onFailure: (error: Error) => void): Promise<void> {
    const compositor = await this.prepare(moment);
    if (!compositor.pacer.hasRoom) return;
    const { backend } = compositor;
    const last = this.shown?.state.picture === moment.state.picture ? this.shown : undefined;
    const { shown, finished } = await this.draw(compositor, moment, () => moment.revision !== this.revision);
    // The same picture gives the same commands, so where a check stalls the GPU, only its first frame is checked.
    const checked = (!last || last.hasFailed || !backend.checkStalls) && this.check(shown);
    Promise.all([finished, checked]).catch((error: Error) => {
      // A loss has the frame drawn again, and a picture that goes on failing is reported once.
      if (!backend.lost.aborted && !last?.hasFailed) onFailure(error);
    });
  }

  /** Draws a frame, waits for the GPU, and rejects if any of its commands failed. */
  async drawInFull(moment: Moment): Promise<void> {
    const compositor = await this.prepare(moment);
    this.timer.interrupt();
    const { shown, finished } = await this.draw(compositor, moment, () => false);
    await finished;
    await this.check(shown);
  }

  /** The markers in each pixel of the frame on screen, which is drawn first if it is of another moment. */
  async readHits(moment: Moment): Promise<Uint32Array> {
    if (!this.isShowing(moment)) await this.drawInFull(moment);
    const shown = this.shown as Shown;
    if (shown.hasFailed) await this.drawInFull(shown);
    this.timer.interrupt();
    return (await this.prepare(shown)).countHits(shown.frame);
  }

  private prepare({ state, data }: Moment): Promise<Compositor> {
    return this.device.prepare({ ...state, data });
  }

  private async draw(
    compositor: Compositor,
    moment: Moment,
    isOutdated: () => boolean,
  ): Promise<{ shown: Shown; finished: Promise<void> }> {
    const { size, data } = compositor.setup;
    const frame = createFrame(moment.state, size, moment.time);
    const startedAt = performance.now();
    let hasReported = false;
    const watch: Watcher = async (done) => {
      const elapsedMs = performance.now() - startedAt;
      const hasFarToGo = elapsedMs * (1 - done) > WORTH_FINISHING_MS * done;
      if (hasFarToGo && (this.queue.isOutranked || isOutdated())) throw new FrameInterrupted();
      hasReported ||= elapsedMs > SLOW_FRAME_MS;
      if (hasReported) this.hooks.progress(done);
      if (hasFarToGo && this.queue.hasWaiting('read')) await this.admitRead(compositor);
    };

    try {
      const queued = await compositor.draw(frame, { watch });
      const shown = { ...moment, data, frame, compositor };
      this.shown = shown;
      this.hooks.queued();
      const finished = queued.finished.then(() => {
        this.device.hasDrawn = true;
        this.timer.record(startedAt, performance.now(), countFacts(frame.picture));
      });
      return { shown, finished };
    } catch (error) {
      this.timer.interrupt();
      throw error;
    } finally {
      if (hasReported) this.hooks.progress(1);
    }
  }

  private async check(shown: Shown): Promise<void> {
    try {
      await shown.compositor.backend.check();
    } catch (error) {
      shown.hasFailed = true;
      throw error;
    }
  }

  private async admitRead(compositor: Compositor): Promise<void> {
    const { setup } = compositor;
    // Checked first, or the read's own check would report a failure of the frame's commands.
    await compositor.backend.check();
    await this.queue.admitRead();
    // The read may have been of other versions of the data.
    await compositor.prepare(setup);
  }
}
