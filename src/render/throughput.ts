import { clamp } from '../model/params.ts';
import { Rate } from './rate.ts';

/** What a submission should take. Estimates err, and this leaves room under 100 ms. */
export const SLICE_MS = 50;
const SMALLEST_SLICE = 2 ** 16;
/**
 * Work can suddenly get slower, as when every marker lands on one pixel, and a GPU's many cores are then no help.
 * So a submission holds only what any device survives, or on a fast one a few milliseconds of its proven rate.
 * Its `max` is a second's work if each marker takes four atomics, and one address takes a billion a second.
 */
const SAFE_WORK = { min: 2 ** 25, max: 2 ** 28 };
const SAFE_MS = 4;
const GROWTH = 4;
/** Each edit of live code is a new workload, so only the latest are remembered. */
export const MOST_WORKLOADS = 256;
const UNMEASURED = new Rate(SLICE_MS);
const ALL_WORK = 'all work';
/** Reports this close together come from one tick of the browser's timer. */
const BURST_MS = 5;

/** Amounts of work, in markers, vertices or pixels, by the key of their workload. */
export type Load = Map<string, number>;

/** Submissions that were reported as finished at about the same time. */
interface Burst {
  readonly startedAt: number;
  readonly reportedAt: number;
  readonly load: Load;
  readonly ratesBefore: Map<string, Rate>;
}

export function addWork(load: Load, key: string, work: number): void {
  load.set(key, (load.get(key) ?? 0) + work);
}

/** Learns how fast each workload runs from when its submissions finish. */
export class Throughput {
  private readonly rates = new Map<string, Rate>();
  private readonly mostProven: Load = new Map();
  private burst?: Burst;
  private lastReportAt = 0;

  /** How much of a workload to put in one submission. */
  slice(key: string): number {
    const affordable = (this.rates.get(key)?.perMs ?? 0) * SLICE_MS;
    return Math.max(
      Math.min(affordable, (this.mostProven.get(key) ?? 0) * GROWTH, this.safeWork(key)),
      SMALLEST_SLICE,
    );
  }

  /** Whether all of this can go in one submission. */
  fits(load: readonly [string, number][]): boolean {
    const shareOfSafe = load.reduce((sum, [key, work]) => sum + work / this.safeWork(key), 0);
    return shareOfSafe <= 1 && this.estimateMs(load) <= SLICE_MS;
  }

  estimateMs(load: Iterable<[string, number]>, rates = this.rates): number {
    let ms = 0;
    for (const [key, work] of load) ms += work / (rates.get(key)?.perMs || SMALLEST_SLICE / SLICE_MS);
    return ms;
  }

  /** Learns from a submission that was sent at `sentAt`, and has now been reported as finished. */
  report(load: Load, sentAt: number, now: number): void {
    const burst = this.burstFor(sentAt, now);
    this.lastReportAt = now;
    for (const [key, work] of load) {
      addWork(burst.load, key, work);
      const proven = Math.max(this.mostProven.get(key) ?? 0, work);
      // The latest goes last.
      this.mostProven.delete(key);
      this.mostProven.set(key, proven);
    }
    this.learnFrom(burst, now - burst.startedAt);
    this.forgetOldest();
  }

  private forgetOldest(): void {
    for (const key of this.mostProven.keys()) {
      if (this.mostProven.size <= MOST_WORKLOADS) return;
      this.mostProven.delete(key);
      this.rates.delete(key);
    }
  }

  private safeWork(key: string): number {
    // In the middle of a burst only part of its work is known, and the rates from before it are nearer the truth.
    const perMs = (name: string): number =>
      Math.max(this.rates.get(name)?.perMs ?? 0, this.burst?.ratesBefore.get(name)?.perMs ?? 0);
    // A workload's own rate is too high if another has been blamed for its time. The rate of all work together is not.
    return clamp(Math.min(perMs(key), perMs(ALL_WORK)) * SAFE_MS, SAFE_WORK);
  }

  /** The burst that a report belongs to: the last one, if it comes from the same tick of the timer. */
  private burstFor(sentAt: number, now: number): Burst {
    const last = this.burst;
    if (last && now - last.reportedAt <= BURST_MS && sentAt < last.reportedAt) return last;
    // The GPU began on this work when it was sent, or when the work before it was done.
    const startedAt = Math.max(sentAt, this.lastReportAt);
    this.burst = { startedAt, reportedAt: now, load: new Map(), ratesBefore: new Map(this.rates) };
    return this.burst;
  }

  /**
   * Only the time of the whole burst is known, so its workloads share that as their estimates do. Each report
   * replaces what the earlier ones of its burst taught.
   */
  private learnFrom({ load, ratesBefore }: Burst, elapsedMs: number): void {
    const estimatedMs = this.estimateMs(load, ratesBefore);
    for (const [key, work] of load) {
      const share = this.estimateMs([[key, work]], ratesBefore) / estimatedMs;
      const rate = ratesBefore.get(key) ?? UNMEASURED;
      this.rates.set(key, rate.plus(work, share * elapsedMs));
    }
    const total = [...load.values()].reduce((sum, work) => sum + work, 0);
    if (total > 0) this.rates.set(ALL_WORK, (ratesBefore.get(ALL_WORK) ?? UNMEASURED).plus(total, elapsedMs));
  }
}
