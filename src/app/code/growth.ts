import { clamp } from '../../model/params.ts';

export const FIRST_MARKERS = 256;
/** The pacer never cuts work finer than this. From here on it keeps each submission short by itself. */
const PACED_MARKERS = 2 ** 16;
/** What the next frame may take, even if all of the last one's time went to its markers. Windows allows twice this. */
const BUDGET_MS = 1000;
const FACTOR = { min: 2, max: 64 };
/** Markers that add more than this to a frame are too slow to be multiplied. */
const SLOW_MS = 500;
/** One slow frame can be the fault of something else. */
const TRIES = 3;
/** A loop can run this many times as often as when it was timed, which the budget leaves room for. */
const LOOP_SLACK = 2;

/** How many markers a program may have, from the times of its frames so far. */
export class Growth {
  mostMarkers = FIRST_MARKERS;
  /** Whether it has stopped, since frames are slow. */
  isHeld = false;
  /** The most markers that a whole frame has had. */
  private proven = 0;
  /** Of frames with fewer markers than now. It stands for what a frame costs besides its markers. */
  private quickestMs = Number.POSITIVE_INFINITY;
  private slowFrames = 0;

  /** `loopCounts` are the values of the uniforms that a frame's time is likely to follow. */
  constructor(private loopCounts: readonly number[]) {}

  /** Whether the times so far still say anything about frames with these values. */
  holdsFor(loopCounts: readonly number[]): boolean {
    return this.loopCounts.every(
      (timed, i) => Math.abs(loopCounts[i]) <= LOOP_SLACK * Math.max(Math.abs(timed), 1),
    );
  }

  /** The markers of the next frame to be timed, if `count` needs another. */
  nextTrial(count: number): number | undefined {
    const markers = Math.min(count, this.mostMarkers);
    const isDone = this.proven >= PACED_MARKERS && this.mostMarkers === Number.POSITIVE_INFINITY;
    return this.isHeld || isDone || markers <= this.proven ? undefined : markers;
  }

  record(markers: number, frameMs: number, count: number): void {
    const overheadMs = this.proven > 0 ? this.quickestMs : frameMs / 2;
    if (markers < count && frameMs - overheadMs > SLOW_MS) {
      this.isHeld = ++this.slowFrames >= TRIES;
      return;
    }
    this.slowFrames = 0;
    this.proven = markers;
    this.quickestMs = Math.min(this.quickestMs, frameMs);
    const allowed = markers * clamp(Math.floor(BUDGET_MS / frameMs), FACTOR);
    const isPaced = markers >= count && markers >= PACED_MARKERS;
    this.mostMarkers = isPaced ? Number.POSITIVE_INFINITY : Math.max(this.mostMarkers, allowed);
  }

  /** Allows any count and any loops from now on. */
  lift(): void {
    this.loopCounts = [];
    this.mostMarkers = Number.POSITIVE_INFINITY;
    this.isHeld = false;
    this.proven = 0;
  }
}
