import { nextTask } from '../../model/tasks.ts';

interface Turn {
  readonly key?: string;
  job(): Promise<unknown>;
  readonly done: Promise<unknown>;
}

/** Runs jobs one after another. */
export class Turns {
  private tail: Promise<unknown> = Promise.resolve();
  private lastWaiting?: Turn;
  private unfinished = 0;

  /** A job takes the place of one with the same `key` that is last in line, so a drag leaves no backlog. */
  run<T>(job: () => Promise<T>, key?: string): Promise<T> {
    const waiting = this.lastWaiting;
    if (key !== undefined && waiting?.key === key) {
      waiting.job = job;
      return waiting.done as Promise<T>;
    }
    // A job that has to wait gets a task of its own, or the two would block the page as one.
    const ready = this.unfinished++ > 0 ? this.tail.then(nextTask) : this.tail;
    const turn: Turn = {
      key,
      job,
      done: ready.then(() => {
        if (this.lastWaiting === turn) this.lastWaiting = undefined;
        return turn.job();
      }),
    };
    this.lastWaiting = turn;
    this.tail = turn.done.catch(() => {}).then(() => this.unfinished--);
    return turn.done as Promise<T>;
  }
}
