import type { Span } from '../gpu/backend.ts';
import type { Steps } from './steps.ts';
import { addWork, type Load, SLICE_MS, Throughput } from './throughput.ts';

/** The most submissions in flight, if the browser reports finished work at once. iOS has been reported to crash with many. */
const MOST_IN_FLIGHT = 8;
/** If reports are late, most submissions in flight are really done. So one more is allowed for each this much delay. */
const SHORT_SUBMISSION_MS = 1.5;
const LONGEST_REPORT_DELAY_MS = 120;

export interface Workload {
  /** Work with the same key is expected to run at the same rate. */
  readonly key: string;
  readonly items: number;
  readonly workPerItem: number;
  /** Records the commands for some of the items. */
  record(items: Span): void;
}

/** Called between submissions with the share done so far. It may throw, to abandon the work. */
export type Watcher = (done: number) => unknown;

/** Cuts work into submissions of a measured size, and keeps the GPU's queue short but never empty. */
export class Pacer {
  private readonly throughput = new Throughput();
  private unsent: Load = new Map();
  private readonly pending: Load[] = [];
  /** The work that it takes to keep the GPU busy until a report arrives. */
  private coverMs = 0;
  /** The pending submissions and the back end's own, oldest first. */
  private readonly inFlight = new Set<Promise<void>>();
  private mostInFlight = MOST_IN_FLIGHT;

  constructor(
    private readonly send: () => Promise<void>,
    private readonly nowMs: () => number = () => performance.now(),
  ) {}

  /** Some browsers report finished work on a slow timer. The queue must last past its next tick. */
  async calibrate(): Promise<void> {
    let delayMs = LONGEST_REPORT_DELAY_MS;
    await this.send();
    for (let probe = 0; probe < 2 && delayMs > 10; probe++) {
      const sentAt = this.nowMs();
      await this.send();
      delayMs = Math.min(delayMs, this.nowMs() - sentAt);
    }
    this.coverMs = 2 * delayMs;
    this.mostInFlight += Math.floor(delayMs / SHORT_SUBMISSION_MS);
  }

  get hasRoom(): boolean {
    if (this.isAtLimit) return false;
    // Estimated afresh, so that the queue is refilled at the end of a burst of reports, when the rate is known.
    const [runningMs, ...waiting] = this.pending.map((load) => this.throughput.estimateMs(load));
    const waitingMs = waiting.reduce((sum, ms) => sum + ms, 0);
    return waiting.length === 0 || waitingMs < this.coverMs + Math.max(SLICE_MS / 2 - runningMs, 0);
  }

  async room(): Promise<void> {
    while (!this.hasRoom) await this.oldest;
  }

  /** Waits until another submission may be in flight, however long those before it will take. */
  async belowLimit(): Promise<void> {
    while (this.isAtLimit) await this.oldest;
  }

  /** Counts a submission as in flight until it has finished. The back end makes some of its own. */
  track(finished: Promise<void>): void {
    this.inFlight.add(finished);
    // A lost device is reported to whoever waits next.
    finished.then(() => this.inFlight.delete(finished)).catch(() => {});
  }

  /** Records all of a workload. Its last slice is left unsent, to share a submission with what follows. */
  *steps({ key, items, workPerItem, record }: Workload, watch?: Watcher): Steps {
    const { throughput } = this;
    for (let first = 0; first < items; ) {
      if (this.isAtLimit) yield () => this.belowLimit();
      const count = Math.min(items - first, Math.ceil(throughput.slice(key) / workPerItem));
      const work = count * workPerItem;
      const fits = first === 0 && throughput.fits([...this.unsent, [key, work]]);
      if (fits || this.unsent.size === 0) {
        record({ first, count });
        addWork(this.unsent, key, work);
        first += count;
      } else {
        this.submit();
        yield () => this.room();
        yield () => watch?.(first / items);
      }
    }
  }

  /** Resolves when the GPU has finished everything recorded so far. */
  submit(): Promise<void> {
    const load = this.unsent;
    this.unsent = new Map();
    const sentAt = this.nowMs();
    const finished = this.send().then(() => {
      this.throughput.report(load, sentAt, this.nowMs());
      this.pending.splice(this.pending.indexOf(load), 1);
    });
    this.pending.push(load);
    this.track(finished);
    return finished;
  }

  /** One place is kept free, since recording a command can make the back end send those before it. */
  private get isAtLimit(): boolean {
    return this.inFlight.size >= this.mostInFlight - 1;
  }

  private get oldest(): Promise<void> | undefined {
    return this.inFlight.values().next().value;
  }
}
