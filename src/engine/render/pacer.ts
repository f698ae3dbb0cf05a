import type { Span } from '../../gpu/backend.ts';
import { Rate } from '../rate.ts';

/** What a submission should take. Estimates err, and this leaves room under 100 ms. */
const SLICE_MS = 50;
const SMALLEST_SLICE = 2 ** 16;
/** Bounds the harm if work suddenly gets dearer, as when every marker lands on one pixel. */
const LARGEST_SLICE = 2 ** 25;
const GROWTH = 4;
const RATE_MEMORY_MS = 50;
const MOST_PENDING = 256;
const LONGEST_REPORT_DELAY_MS = 120;

/** How fast one shader runs, in markers, vertices or texels. */
class Meter {
  private readonly rate = new Rate(RATE_MEMORY_MS);
  private mostProven = 0;

  get slice(): number {
    const affordable = Math.min(this.rate.perMs * SLICE_MS, this.mostProven * GROWTH, LARGEST_SLICE);
    return Math.max(affordable, SMALLEST_SLICE);
  }

  estimateMs(work: number): number {
    return work / (this.rate.perMs || SMALLEST_SLICE / SLICE_MS);
  }

  record(work: number, ms: number): void {
    this.rate.add(work, ms);
    this.mostProven = Math.max(this.mostProven, work);
  }
}

/** The work in one submission. */
type Load = Map<Meter, number>;

function estimateMs(load: Load): number {
  let ms = 0;
  for (const [meter, work] of load) ms += meter.estimateMs(work);
  return ms;
}

export interface Workload {
  /** Work with the same key is expected to run at the same rate. */
  readonly key: string;
  readonly items: number;
  readonly workPerItem: number;
  /** Records the commands for some of the items. */
  record(items: Span): void;
}

/** Called between submissions with the share done so far. It may throw, to abandon the work. */
export type Watcher = (done: number) => void;

/** Cuts work into submissions of a measured size, and keeps the GPU's queue short but never empty. */
export class Pacer {
  private readonly meters = new Map<string, Meter>();
  private unsent: Load = new Map();
  private readonly pending: { load: Load; finished: Promise<void> }[] = [];
  private lastFinishedAt = 0;
  private queueMs = SLICE_MS / 2;

  constructor(
    private readonly send: () => Promise<void>,
    private readonly nowMs: () => number = () => performance.now(),
  ) {}

  /** Some browsers report finished work on a slow timer. The queue must last until its next tick. */
  async calibrate(): Promise<void> {
    let delayMs = LONGEST_REPORT_DELAY_MS;
    await this.send();
    for (let probe = 0; probe < 2 && delayMs > 10; probe++) {
      const sentAt = this.nowMs();
      await this.send();
      delayMs = Math.min(delayMs, this.nowMs() - sentAt);
    }
    this.queueMs += 2 * delayMs;
  }

  get hasRoom(): boolean {
    const { length } = this.pending;
    // Estimated afresh, so that the queue is refilled at the end of a burst of reports, when the rate is known.
    const queuedMs = this.pending.reduce((sum, { load }) => sum + estimateMs(load), 0);
    return length < 2 || (length < MOST_PENDING && queuedMs < this.queueMs);
  }

  async room(): Promise<void> {
    while (!this.hasRoom) await this.pending[0].finished;
  }

  /** Records all of a workload. Its last slice is left unsent, to share a submission with what follows. */
  async run({ key, items, workPerItem, record }: Workload, watch: Watcher): Promise<void> {
    const meter = this.meters.get(key) ?? new Meter();
    this.meters.set(key, meter);
    for (let first = 0; first < items; ) {
      const count = Math.min(items - first, Math.ceil(meter.slice / workPerItem));
      const work = count * workPerItem;
      if (
        this.unsent.size > 0 &&
        (first > 0 || estimateMs(this.unsent) + meter.estimateMs(work) > SLICE_MS)
      ) {
        this.submit();
        await this.room();
        watch(first / items);
        continue;
      }
      record({ first, count });
      this.unsent.set(meter, (this.unsent.get(meter) ?? 0) + work);
      first += count;
    }
  }

  /** Resolves when the GPU has finished everything recorded so far. */
  submit(): Promise<void> {
    const { unsent } = this;
    this.unsent = new Map();
    const sentAt = this.nowMs();
    const finished = this.send().then(() => {
      const now = this.nowMs();
      // Each shader is charged the whole time, which can only make its slices smaller.
      for (const [meter, work] of unsent) meter.record(work, now - Math.max(sentAt, this.lastFinishedAt));
      this.lastFinishedAt = now;
      this.pending.splice(this.pending.indexOf(submission), 1);
    });
    // A lost device is reported to whoever waits next.
    finished.catch(() => {});
    const submission = { load: unsent, finished };
    this.pending.push(submission);
    return finished;
  }
}
