import type { SoakFigures } from './report.ts';

export interface StressProgress {
  readonly phase: 'search' | 'check' | 'soak';
  /** The share of the whole test, from 0 to 1. It never falls. */
  readonly done: number;
  /** A guess, which can rise. */
  readonly secondsLeft: number;
  /** What was measured last, as a sentence. */
  readonly text: string;
  /** The soak so far. */
  readonly soak?: SoakFigures;
}

/** Moves a bar by each step's share of the time that was then left. A longer guess slows it, and never sets it back. */
export class ProgressMeter {
  private done = 0;

  constructor(private readonly listener?: (progress: StressProgress) => void) {}

  advance(spentMs: number, remainingMs: number, step: Omit<StressProgress, 'done' | 'secondsLeft'>): void {
    this.done = remainingMs > 0 ? this.done + ((1 - this.done) * spentMs) / (spentMs + remainingMs) : 1;
    this.listener?.({ ...step, done: this.done, secondsLeft: Math.max(Math.ceil(remainingMs / 1000), 0) });
  }
}
