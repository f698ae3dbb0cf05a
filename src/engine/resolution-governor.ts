import { FrameMeter } from './frame-meter.ts';

/** A frame rate above this is not worth a softer picture. */
const TARGET_FPS = 60;
/** Frames are slow past this many times the target's period. That spares a 50 Hz screen. */
const SLOW = 1.3;
/** Frames slower than this would not make an animation at any resolution. */
const HOPELESS_MS = 1000;
/** Half the pixels must cut a frame to this share of its time. Then pixels were 40% of its cost, or more. */
const WORTH_LOWERING = 0.8;
/** Twice the pixels may make a frame this many times as long. The gap to `WORTH_LOWERING` keeps noise from undoing a step. */
const WORTH_RAISING = 1.15;
/** Frames that differ by this factor are of another load. */
const OTHER_LOAD = 1.3;
const MOST_HALVINGS = 3;
const LOWEST_PIXEL_RATIO = 0.5;
/** The windows without a change of settings after which a drag counts as over. */
const QUIET_WINDOWS = 3;

/** Spaces out trials in one direction, ever more widely, since each can be seen. It counts in windows. */
class Backoff {
  private left = 0;
  private next = 0;
  private frameMs = 0;

  constructor(
    private readonly first: number,
    private readonly longest: number,
  ) {}

  get isOver(): boolean {
    return this.left <= 0;
  }

  /** `frameMs` is the pace at which a trial is known not to pay. */
  start(frameMs: number): void {
    this.left = this.next || this.first;
    this.next = Math.min(4 * this.left, this.longest);
    this.frameMs = frameMs;
  }

  pass(frameMs: number): void {
    this.left -= this.isOtherLoad(frameMs) ? 4 : 1;
  }

  isOtherLoad(frameMs: number): boolean {
    return Math.max(frameMs / this.frameMs, this.frameMs / frameMs) > OTHER_LOAD;
  }

  reset(): void {
    this.left = 0;
    this.next = 0;
  }
}

/**
 * Chooses the resolution of an animation. Frame times alone cannot tell pixels from markers, or either from a slow
 * screen. So it tries half or twice the pixels for a window, and keeps that only if it pays. It reads no clock.
 */
export class ResolutionGovernor {
  /** How often the pixels are halved. In a trial, `drawn` is one more or less than `kept`. */
  private drawn = 0;
  private kept = 0;
  private readonly meter = new FrameMeter();
  private readonly lowering = new Backoff(30, 1000);
  private readonly raising = new Backoff(8, 60);
  /** The frame time at `kept` in the last window, and the lesser of the last two, which ignores one hiccup. */
  private lastMs = 0;
  private steadyMs = 0;
  private windowsToQuiet = 0;
  private readonly targetMs: number;

  constructor(maxFps: number) {
    this.targetMs = 1000 / Math.min(maxFps, TARGET_FPS);
  }

  /** The share of the full width and height to draw at. */
  get scale(): number {
    return scaleAfter(this.drawn);
  }

  /** Like `scale`, but it ignores a trial that is under way. */
  get keptScale(): number {
    return scaleAfter(this.kept);
  }

  /** To be called at each tick of the screen, with the frames finished so far and the full size's pixel ratio. */
  tick(nowMs: number, frames: number, pixelRatio: number): void {
    const frameMs = this.meter.count(nowMs, frames);
    if (frameMs === undefined) return;
    const halvings = Math.min(Math.floor(2 * Math.log2(pixelRatio / LOWEST_PIXEL_RATIO)), MOST_HALVINGS);
    if (this.drawn === this.kept) this.watch(frameMs);
    else this.judge(frameMs);
    this.choose(Math.max(halvings, 0));
  }

  /** The frames stopped for a while, which says nothing of their cost. */
  interrupt(): void {
    this.drawn = this.kept;
    this.lastMs = 0;
    this.meter.restart();
  }

  /** A setting has changed. For another scene, size or back end, `isNewView`, nothing that was learnt holds. */
  noteChange(isNewView: boolean): void {
    this.windowsToQuiet = QUIET_WINDOWS;
    if (!isNewView) return;
    this.interrupt();
    this.lowering.reset();
  }

  private watch(frameMs: number): void {
    this.steadyMs = Math.min(frameMs, this.lastMs);
    this.lastMs = frameMs;
    this.lowering.pass(frameMs);
    this.raising.pass(frameMs);
    if (this.windowsToQuiet === 0 || --this.windowsToQuiet > 0) return;
    // Frames at the screen's rate do not show whether the new settings left room to spare, so try a higher step.
    this.raising.reset();
    if (this.lowering.isOtherLoad(frameMs)) this.lowering.reset();
  }

  private judge(frameMs: number): void {
    const isLower = this.drawn > this.kept;
    const [forward, back] = isLower ? [this.lowering, this.raising] : [this.raising, this.lowering];
    const change = Math.max(frameMs, this.targetMs) / Math.max(this.steadyMs, this.targetMs);
    if (change < (isLower ? WORTH_LOWERING : WORTH_RAISING)) {
      this.kept = this.drawn;
      this.lastMs = frameMs;
      this.steadyMs = frameMs;
      back.start(frameMs);
      // The trial has measured the new settings, unless they changed during it.
      if (isLower && this.windowsToQuiet < QUIET_WINDOWS) this.windowsToQuiet = 0;
    } else {
      forward.start(this.steadyMs);
      this.steadyMs = 0;
    }
  }

  private choose(mostHalvings: number): void {
    const { steadyMs } = this;
    const kept = Math.min(this.kept, mostHalvings);
    const isSlow = steadyMs > SLOW * this.targetMs && steadyMs < HOPELESS_MS;
    let next = kept;
    if (isSlow && kept < mostHalvings && this.lowering.isOver) next++;
    else if (steadyMs > 0 && kept > 0 && this.raising.isOver) next--;
    if (next !== this.drawn) this.meter.restart();
    this.kept = kept;
    this.drawn = next;
  }
}

function scaleAfter(halvings: number): number {
  return 2 ** (-halvings / 2);
}
