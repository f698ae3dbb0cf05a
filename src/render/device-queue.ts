import { unlessAborted } from '../gpu/unless-aborted.ts';

/**
 * Jobs start in the order of their calls, so each sees just the changes that were asked for before it.
 * Priority decides what happens to a slow frame: it gives way to a job later in this list, and it lets a
 * `read` in between two of its submissions.
 */
const PRIORITIES = ['read', 'liveFrame', 'frame', 'exclusive'] as const;

export type Priority = (typeof PRIORITIES)[number];

/** What the queue needs of the device that its jobs run on. */
export interface Recoverable {
  readonly isLost: boolean;
  /** Opens another device if this one is lost. Rejects if the device has halted, or none can be opened. */
  ensureOpen(): Promise<void>;
}

interface Job {
  readonly priority: Priority;
  /** Aborts when the job is cancelled, by which time its caller has been rejected. */
  readonly cancelled: AbortSignal;
  /** Does the work, and gives the caller its result. */
  attempt(): Promise<void>;
  fail(error: unknown): void;
}

/** Gives the GPU to one job at a time, and runs a job again on a new device if the old one is lost under it. */
export class DeviceQueue {
  private readonly waiting: Job[] = [];
  private running?: Job;
  private isDraining = false;

  constructor(
    private readonly device: Recoverable,
    /** Aborting this rejects every job, including those that are queued later. */
    private readonly closed: AbortSignal,
  ) {}

  /** An abort of `signal` rejects at once. Work that has started must watch the signal itself. */
  run<T>(priority: Priority, work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    const result = new Promise<T>((resolve, fail) => {
      const cancelled = signal ?? this.closed;
      this.waiting.push({ priority, cancelled, attempt: async () => resolve(await work()), fail });
    });
    if (!this.isDraining) {
      this.isDraining = true;
      // Not at once, so that the call that queued the job can finish first.
      queueMicrotask(() => this.drain());
    }
    return unlessAborted(this.closed, signal ? unlessAborted(signal, result) : result);
  }

  hasWaiting(priority: Priority): boolean {
    return this.waiting.some((job) => job.priority === priority && !job.cancelled.aborted);
  }

  /** Whether a job that a caller waits for is running or waiting. */
  get hasCalls(): boolean {
    return [this.running, ...this.waiting].some((job) => job && job.priority !== 'liveFrame');
  }

  /** Whether the running job should give way. */
  get isOutranked(): boolean {
    const higher = this.running ? PRIORITIES.slice(PRIORITIES.indexOf(this.running.priority) + 1) : [];
    return higher.some((priority) => this.hasWaiting(priority));
  }

  /** For a running frame to call. It runs the first waiting read, unless that must see a change first. */
  async admitRead(): Promise<void> {
    const job = this.waiting.find(({ priority }) => priority === 'read' || priority === 'exclusive');
    if (job?.priority !== 'read') return;
    try {
      await job.attempt();
    } catch (error) {
      // The read stays in the queue, and the frame is run again too.
      if (this.device.isLost) throw error;
      job.fail(error);
    }
    this.waiting.splice(this.waiting.indexOf(job), 1);
  }

  private async drain(): Promise<void> {
    for (let job = this.waiting.shift(); job; job = this.waiting.shift()) {
      this.running = job;
      await this.complete(job).catch(job.fail);
    }
    this.running = undefined;
    this.isDraining = false;
  }

  private async complete(job: Job): Promise<void> {
    for (;;) {
      this.closed.throwIfAborted();
      job.cancelled.throwIfAborted();
      await this.device.ensureOpen();
      try {
        return await job.attempt();
      } catch (error) {
        if (!this.device.isLost) throw error;
      }
    }
  }
}
