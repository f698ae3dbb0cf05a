import type { ExportFormat } from '../io/export/formats.ts';
import type { ExportOptions } from '../io/export/options.ts';
import type { Compositor } from './compositor.ts';
import { dataVersions } from './data-versions.ts';
import type { Device } from './device.ts';
import type { DeviceQueue, Priority } from './device-queue.ts';
import { createFrame, type Frame, shrinkSize } from './frame.ts';
import { FrameInterrupted, type Moment, type Presenter } from './presenter.ts';
import { type RecordRange, type Records, sliceRange } from './readback.ts';
import type { SceneState } from './scene-state.ts';
import type { State } from './state.ts';

/** One frame of an animation. */
export interface LiveFrame {
  /** Called when its turn comes. It gives the frame's time, or nothing to leave the frame out. */
  chooseTime(): number | undefined;
  /** Whether it follows the last frame with no pause between, so that the two give a frame rate. */
  readonly followsLast: boolean;
  onFailure(error: Error): void;
}

/** Work that reads from the GPU, with the compositor prepared for its frame. */
export type Inspection<T> = (compositor: Compositor, frame: Frame) => Promise<T>;

/** Queues frames, reads and exports, each of the moment at which it was asked for. */
export class Scheduler {
  /** The share of the size that live frames are drawn at. Every other job has all of it. */
  liveScale = (): number => 1;
  /** The moment of the latest `drawInFull`, until that call is done. */
  private latestDraw?: () => Moment;

  constructor(
    private readonly device: Device,
    private readonly queue: DeviceQueue,
    private readonly state: SceneState,
    private readonly presenter: Presenter,
  ) {}

  /** The job sees every change that was asked for before it, and none that is asked for later. */
  enqueue<T>(priority: Priority, work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    this.state.endBatch();
    return this.queue.run(priority, work, signal);
  }

  async drawInFull(time: number): Promise<void> {
    const moment = this.captureMoment(time);
    this.latestDraw = moment;
    try {
      await this.drawUntilWhole(moment);
    } finally {
      if (this.latestDraw === moment) this.latestDraw = undefined;
    }
  }

  /** Queues a frame, unless one that a caller is waiting for would be held up by it. */
  async drawLive({ chooseTime, followsLast, onFailure }: LiveFrame): Promise<void> {
    if (!followsLast) this.presenter.timer.interrupt();
    try {
      await this.enqueue('liveFrame', async () => {
        const time = this.queue.hasWaiting('frame') ? undefined : chooseTime();
        if (time === undefined) return;
        const moment = this.captureMoment(time)();
        await this.presenter.drawLive({ ...moment, state: this.atLiveSize(moment.state) }, onFailure);
      });
    } catch (error) {
      if (!(error instanceof FrameInterrupted)) throw error;
    }
  }

  /** A frame at a lowered resolution gets a state object of its own, so it is never mistaken for a full one. */
  atLiveSize(state: State): State {
    const size = shrinkSize(state.size, this.liveScale());
    return size === state.size ? state : { ...state, size };
  }

  read(name: string, range: RecordRange, time: number): Promise<Records> {
    return this.inspect(time, async (compositor, frame) =>
      (await import('./read.ts')).readByName(compositor, frame, name, range),
    );
  }

  /** With `isLive` it keeps the size of live frames, so that nothing is allocated anew between two of them. */
  inspect<T>(time: number, work: Inspection<T>, isLive = false): Promise<T> {
    const moment = this.captureMoment(time);
    return this.enqueue('read', async () => {
      const { state, data } = moment();
      const compositor = await this.device.prepare({ ...(isLive ? this.atLiveSize(state) : state), data });
      return work(compositor, createFrame(state, compositor.setup.size, time));
    });
  }

  /** Hits belong to the frame on screen, so they cannot be read in the middle of another. */
  async readHits(range: RecordRange, time: number): Promise<Records> {
    const moment = this.captureMoment(time);
    const hits = await this.enqueue('exclusive', async () => {
      (await import('./hits.ts')).checkHasHits(moment().state.picture);
      return this.presenter.readHits(moment());
    });
    return sliceRange(hits, range);
  }

  export(format: ExportFormat, options: ExportOptions, time: number, speed: number): Promise<Blob> {
    const moment = this.captureMoment(time);
    const work = async (): Promise<Blob> => {
      const [{ exportAs }, { createExportSource }] = await Promise.all([
        import('../io/export/index.ts'),
        import('./export-source.ts'),
      ]);
      const { state, data } = moment();
      const compositor = await this.device.prepare({ ...state, data });
      this.presenter.timer.interrupt();
      return exportAs(
        format,
        createExportSource(compositor, { ...state, touches: undefined }, { time, speed }),
        options,
      );
    };
    return this.enqueue('exclusive', work, options.signal);
  }

  private async drawUntilWhole(moment: () => Moment): Promise<void> {
    try {
      await this.enqueue('frame', () => this.presenter.drawInFull(moment()));
    } catch (error) {
      if (!(error instanceof FrameInterrupted)) throw error;
      // It starts again behind whatever it gave way to, and must not draw over a later call's instant.
      await this.drawUntilWhole(this.latestDraw ?? moment);
    }
  }

  /** Takes the data of this call. The state is that in force when the call's turn comes. */
  private captureMoment(time: number): () => Moment {
    const data = dataVersions(this.state.possible.map(({ picture }) => picture));
    const { revision } = this.presenter;
    return () => ({ state: this.state.inForce, time, data, revision });
  }
}
