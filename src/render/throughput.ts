import { Rate } from './rate.ts';

/** What a submission should take. Estimates err, and this leaves room under 100 ms. */
export const SLICE_MS = 50;
const SMALLEST_SLICE = 2 ** 16;
/** Bounds the harm if work suddenly gets dearer, as when every marker lands on one pixel. */
const LARGEST_SLICE = 2 ** 25;
const GROWTH = 4;
const UNMEASURED = new Rate(SLICE_MS);
/** Reports this close together come from one tick of the browser's timer. */
const BURST_MS = 5;

/** Amounts of work, in markers, vertices or pixels, by the key of their workload. */
export type Load = Map<string, number>;

export function addWork(load: Load, key: string, work: number): void {
  load.set(key, (load.get(key) ?? 0) + work);
}

/** Learns how fast each workload runs from when its submissions finish. */
export class Throughput {
  private readonly rates = new Map<string, Rate>();
  private readonly mostProven: Load = new Map();
  private burst?: { startedAt: number; reportedAt: number; load: Load; ratesBefore: Map<string, Rate> };
  private lastReportAt = 0;

  /** How much of a workload to put in one submission. */
  slice(key: string): number {
    const affordable = (this.rates.get(key)?.perMs ?? 0) * SLICE_MS;
    return Math.max(
      Math.min(affordable, (this.mostProven.get(key) ?? 0) * GROWTH, LARGEST_SLICE),
      SMALLEST_SLICE,
    );
  }

  estimateMs(load: Iterable<[string, number]>, rates = this.rates): number {
    let ms = 0;
    for (const [key, work] of load) ms += work / (rates.get(key)?.perMs || SMALLEST_SLICE / SLICE_MS);
    return ms;
  }

  /** All that is reported in one burst shares the time since the last, as its estimates do. */
  report(load: Load, sentAt: number, now: number): void {
    if (!this.burst || now - this.burst.reportedAt > BURST_MS || sentAt >= this.burst.reportedAt) {
      const startedAt = Math.max(sentAt, this.lastReportAt);
      this.burst = { startedAt, reportedAt: now, load: new Map(), ratesBefore: new Map(this.rates) };
    }
    this.lastReportAt = now;
    const { burst } = this;
    for (const [key, work] of load) {
      addWork(burst.load, key, work);
      this.mostProven.set(key, Math.max(this.mostProven.get(key) ?? 0, work));
    }
    const stretch = (now - burst.startedAt) / this.estimateMs(burst.load, burst.ratesBefore);
    for (const [key, work] of burst.load) {
      const ms = stretch * this.estimateMs([[key, work]], burst.ratesBefore);
      this.rates.set(key, (burst.ratesBefore.get(key) ?? UNMEASURED).plus(work, ms));
    }
  }
}
