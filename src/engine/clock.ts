import { checkValue } from '../model/params.ts';
import { SPEED, TIME } from '../model/time.ts';

/** Scene time as a function of wall time. Nothing is added up per frame, so the frame rate cannot matter. */
export class Clock {
  private anchorSeconds = TIME.default;
  private anchorMs = 0;
  private rate = SPEED.default;
  private running = false;
  private holds = 0;

  constructor(private readonly nowMs: () => number = () => performance.now()) {}

  get playing(): boolean {
    return this.running;
  }

  set playing(playing: boolean) {
    this.anchor(this.time);
    this.running = playing;
  }

  get time(): number {
    return this.timeAt(this.nowMs());
  }

  set time(seconds: number) {
    this.anchor(checkValue('time', TIME, seconds));
  }

  get speed(): number {
    return this.rate;
  }

  set speed(speed: number) {
    checkValue('speed', SPEED, speed);
    this.anchor(this.time);
    this.rate = speed;
  }

  /** Stops time, without pausing, until the returned function is called. */
  hold(): () => void {
    const count = (step: number): void => {
      this.anchor(this.time);
      this.holds += step;
    };
    count(1);
    return () => count(-1);
  }

  timeAt(wallMs: number): number {
    if (!this.running || this.holds > 0) return this.anchorSeconds;
    // A frame's timestamp can be a little older than the last change.
    return Math.min(this.anchorSeconds + (Math.max(wallMs - this.anchorMs, 0) / 1000) * this.rate, TIME.max);
  }

  private anchor(seconds: number): void {
    this.anchorSeconds = seconds;
    this.anchorMs = this.nowMs();
  }
}
