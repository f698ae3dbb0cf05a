import type { Reply } from './compiler-worker.ts';
import type { Job } from './job.ts';
import type { Thread } from './thread.ts';

/** A thread with no work is ended after this long, which frees all its memory. */
export const IDLE_MS = 60_000;
/** Long enough to fetch the compiler over a slow connection. */
export const TIME_LIMIT_MS = 120_000;
/** A job that was aborted may go on this long, since a new thread is slow to start. */
export const GRACE_MS = 2_000;

interface Request {
  readonly job: Job;
  settle(reply: Reply): void;
}

/** Runs jobs in turn on one thread, which it starts when needed, and replaces after a failure. */
export class CompilerQueue {
  private readonly waiting = new Set<Request>();
  private running?: Request;
  private thread?: Thread;
  /** Whether the thread has answered yet. Until then it may be loading, which a new one would do no faster. */
  private isWarm = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly startThread: (listener: (reply: Reply) => void) => Thread) {}

  /** Rejects only with the signal's reason. */
  run(job: Job, signal?: AbortSignal): Promise<Reply> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const abort = (): void => {
        reject(signal?.reason);
        this.waiting.delete(request);
        if (this.running === request && this.isWarm) this.limitTo(GRACE_MS);
      };
      const request: Request = {
        job,
        settle(reply) {
          signal?.removeEventListener('abort', abort);
          resolve(reply);
        },
      };
      signal?.addEventListener('abort', abort, { once: true });
      this.waiting.add(request);
      if (!this.running) this.startNext();
    });
  }

  private startNext(): void {
    [this.running] = this.waiting;
    if (!this.running) {
      this.setTimer(IDLE_MS, () => this.endThread());
      // In Node, an idle thread must not keep the program from ending.
      this.timer?.unref?.();
      return;
    }
    this.waiting.delete(this.running);
    this.limitTo(TIME_LIMIT_MS);
    try {
      this.thread ??= this.newThread();
      this.thread.send(this.running.job);
    } catch (error) {
      this.finish({ failedToLoad: (error as Error).message });
    }
  }

  private newThread(): Thread {
    const thread: Thread = this.startThread((reply) => thread === this.thread && this.finish(reply));
    return thread;
  }

  private finish(reply: Reply): void {
    this.isWarm = true;
    if ('crashed' in reply || 'failedToLoad' in reply) this.endThread();
    this.running?.settle(reply);
    this.startNext();
  }

  private limitTo(ms: number): void {
    const problem = `there was no answer in ${ms / 1000} seconds`;
    this.setTimer(ms, () => this.finish(this.isWarm ? { crashed: problem } : { failedToLoad: problem }));
  }

  private setTimer(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }

  private endThread(): void {
    this.thread?.end();
    this.thread = undefined;
    this.isWarm = false;
  }
}
