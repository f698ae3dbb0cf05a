interface Turn {
  readonly key?: string;
  job(): Promise<unknown>;
  readonly done: Promise<unknown>;
}

/** Runs jobs one after another. */
export class Turns {
  private tail: Promise<unknown> = Promise.resolve();
  private lastWaiting?: Turn;

  /** A job takes the place of one with the same `key` that is last in line, so a drag leaves no backlog. */
  run<T>(job: () => Promise<T>, key?: string): Promise<T> {
    const waiting = this.lastWaiting;
    if (key !== undefined && waiting?.key === key) {
      waiting.job = job;
      return waiting.done as Promise<T>;
    }
    const turn: Turn = {
      key,
      job,
      done: this.tail.then(() => {
        if (this.lastWaiting === turn) this.lastWaiting = undefined;
        return turn.job();
      }),
    };
    this.lastWaiting = turn;
    this.tail = turn.done.catch(() => {});
    return turn.done as Promise<T>;
  }
}
