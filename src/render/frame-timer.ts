import { Rate } from './rate.ts';

const MEMORY_MS = 400;

export interface Timings {
  /** Frames finished so far. */
  readonly frames: number;
  /** The recent time from one finished frame to the next; when paused, what the last one took. */
  readonly frameMs: number;
  readonly markersPerSecond: number;
}

export class FrameTimer {
  timings: Timings = { frames: 0, frameMs: 0, markersPerSecond: 0 };
  private rate = new Rate(MEMORY_MS);
  private last?: { finishedAt: number; markers: number };

  record(startedAt: number, finishedAt: number, markers: number): void {
    if (this.last?.markers !== markers) this.rate = new Rate(MEMORY_MS);
    this.rate = this.rate.plus(1, finishedAt - (this.last?.finishedAt ?? startedAt));
    this.last = { finishedAt, markers };
    const { perMs } = this.rate;
    const frames = this.timings.frames + 1;
    this.timings = { frames, frameMs: perMs && 1 / perMs, markersPerSecond: markers * perMs * 1000 };
  }

  /** The time until the next frame starts is not the GPU's. */
  interrupt(): void {
    this.last = undefined;
  }
}
