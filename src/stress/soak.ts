import type { SoakFigures } from './report.ts';

const MOST_SAMPLES = 360;
const MOST_WRONG_TIMES = 100;
/** The share of timings that is left out at each end of the range, so that one hiccup does not decide an hour. */
const OUTLIERS = 0.01;

interface Timing {
  readonly seconds: number;
  readonly frameMs: number;
}

/** The record of a soak. It holds a timing a second at most. */
export class SoakLog {
  spentMs = 0;
  private readonly timings: Timing[] = [];
  private readonly wrongAt: number[] = [];
  private checkedFrames = 0;
  private wrongFrames = 0;

  constructor(private readonly askedSeconds: number) {}

  get remainingMs(): number {
    return Math.max(1000 * this.askedSeconds - this.spentMs, 0);
  }

  addTiming(frameMs: number, spentMs: number): void {
    this.spentMs += spentMs;
    this.timings.push({ seconds: this.seconds, frameMs });
  }

  addCheck(isWrong: boolean, spentMs: number): void {
    this.spentMs += spentMs;
    this.checkedFrames++;
    if (!isWrong) return;
    this.wrongFrames++;
    if (this.wrongAt.length < MOST_WRONG_TIMES) this.wrongAt.push(this.seconds);
  }

  /** With nothing timed yet, the rates and the stability are 0. */
  summarise(): SoakFigures {
    const { timings, askedSeconds, seconds, checkedFrames, wrongFrames } = this;
    const rates = timings.map(({ frameMs }) => 1000 / frameMs).sort((a, b) => a - b);
    const skipped = Math.floor(OUTLIERS * rates.length);
    const [low, high] = [rates.at(skipped) ?? 0, rates.at(-1 - skipped) ?? 0];
    const stride = Math.ceil(timings.length / MOST_SAMPLES);
    const samples = [];
    for (let first = 0; first < timings.length; first += stride) {
      const group = timings.slice(first, first + stride);
      samples.push({ seconds: group[group.length - 1].seconds, fps: meanFps(group) });
    }
    return {
      askedSeconds,
      seconds,
      meanFps: meanFps(timings),
      fpsRange: { low: rounded(low), high: rounded(high) },
      stability: rounded(high && low / high),
      samples,
      checkedFrames,
      wrongFrames,
      wrongAt: [...this.wrongAt],
    };
  }

  private get seconds(): number {
    return Math.round(this.spentMs / 100) / 10;
  }
}

/** Timings last about as long as each other, so their rates weigh the same. */
function meanFps(timings: readonly Timing[]): number {
  return rounded(timings.reduce((sum, { frameMs }) => sum + 1000 / frameMs / timings.length, 0));
}

function rounded(value: number): number {
  return Number(value.toPrecision(4));
}
