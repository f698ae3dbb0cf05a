import { Rate } from './rate.ts';

const MEMORY_MS = 400;

export interface Timings {
  /** Frames finished so far. */
  readonly frames: number;
  /** The recent time from one finished frame to the next; when paused, what the last one took. 0 until known. */
  readonly frameMs: number;
  readonly markersPerSecond: number;
}

type Facts = Readonly<Record<string, number>>;

const isSameLoad = (a: Facts, b: Facts): boolean => a.markers === b.markers && a.triangles === b.triangles;

export class FrameTimer {
  private frames = 0;
  private rate = new Rate(MEMORY_MS);
  private load: Facts = {};
  private lastFinishedAt?: number;

  record(startedAt: number, finishedAt: number, load: Facts): void {
    if (this.lastFinishedAt === undefined || !isSameLoad(load, this.load)) this.rate = new Rate(MEMORY_MS);
    this.rate = this.rate.plus(1, finishedAt - (this.lastFinishedAt ?? startedAt));
    this.lastFinishedAt = finishedAt;
    this.load = load;
    this.frames++;
  }

  /** Leaves the gap before the next frame out of the rate, since the GPU is idle in it. */
  interrupt(): void {
    this.lastFinishedAt = undefined;
  }

  /** The rates are 0 if they were measured with other counts. */
  timingsFor(load: Facts): Timings {
    const perMs = isSameLoad(load, this.load) ? this.rate.perMs : 0;
    const markersPerSecond = (load.markers ?? 0) * perMs * 1000;
    return { frames: this.frames, frameMs: perMs && 1 / perMs, markersPerSecond };
  }
}
