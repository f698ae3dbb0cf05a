import type { Watcher } from './pacer.ts';

/** Turns the progress of a frame's workloads, one after another, into that of the whole frame. */
export class Progress {
  private started = 0;

  constructor(
    private readonly total: number,
    private readonly watch: Watcher,
  ) {}

  /** The watcher for the next workload, which is this much of the total. */
  next(work: number): Watcher {
    const before = this.started;
    this.started += work;
    return (done) => this.watch((before + done * work) / this.total);
  }
}
