import { nextTask } from './tasks.ts';

interface Job {
  readonly key?: string;
  work(): Promise<unknown>;
  readonly done: Promise<unknown>;
}

/** Runs jobs one after another. */
export class JobQueue {
  private tail: Promise<unknown> = Promise.resolve();
  private lastWaiting?: Job;
  private unfinished = 0;

  /** A job takes the place of one with the same `key` that is last in line, so a drag leaves no backlog. */
  run<T>(work: () => Promise<T>, key?: string): Promise<T> {
    const waiting = this.lastWaiting;
    if (key !== undefined && waiting?.key === key) {
      waiting.work = work;
      return waiting.done as Promise<T>;
    }
    // A job that has to wait gets a task of its own, or the two would block the page as one.
    const ready = this.unfinished++ > 0 ? this.tail.then(nextTask) : this.tail;
    const job: Job = {
      key,
      work,
      done: ready.then(() => {
        if (this.lastWaiting === job) this.lastWaiting = undefined;
        return job.work();
      }),
    };
    this.lastWaiting = job;
    this.tail = job.done.catch(() => {}).then(() => this.unfinished--);
    return job.done as Promise<T>;
  }
}
