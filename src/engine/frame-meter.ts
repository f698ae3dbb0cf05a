/** Frames of the old size are still in the GPU's queue for this long. */
const SETTLING = { ms: 400, frames: 3 };
/** A window lasts ten ticks of the slowest timer that a browser reports finished frames on. */
const WINDOW = { ms: 1000, frames: 4 };

/** Times frames a window at a time. */
export class FrameMeter {
  private start?: { nowMs: number; frames: number };
  private lastFrames = 0;
  private isSettled = false;

  restart(): void {
    this.start = undefined;
    this.isSettled = false;
  }

  /** Takes the number of frames that have finished so far. At the end of a window, it gives their mean time. */
  count(nowMs: number, frames: number): number | undefined {
    // A window runs from one report of finished frames to another, since they can come in bursts.
    if (frames === this.lastFrames) return undefined;
    this.lastFrames = frames;
    this.start ??= { nowMs, frames };
    const [elapsedMs, counted] = [nowMs - this.start.nowMs, frames - this.start.frames];
    const { isSettled } = this;
    const least = isSettled ? WINDOW : SETTLING;
    if (elapsedMs < least.ms || counted < least.frames) return undefined;
    this.start = { nowMs, frames };
    this.isSettled = true;
    return isSettled ? elapsedMs / counted : undefined;
  }
}
