import { CLOUD } from '../model/cloud.ts';
import { clamp } from '../model/params.ts';
import type { Trial } from './report.ts';
import { holds, type Score, scoreMissedTarget, scoreSettled, scoreUnsettled } from './score.ts';
import type { TestedGpu } from './tested-gpu.ts';

export const SEARCH_MS = 26_000;
/** A very low target rate needs longer to narrow, but not for ever. */
const LONGEST_MS = 120_000;
const FIRST_COUNT = 100_000;
const WIDEST_STEP = 4;
const FINEST_STEP = 1.02;
const NARROW_STEP = 1.1;
const FEWEST_NARROW_TRIALS = 5;
/** With the target out of reach, the rate is taken where markers are most of a frame's cost. */
const RATED_COST = 4;
const RATED_TRIALS = 3;

/** Is told of each trial, with the time that it took and a guess at how long the search will go on. */
export type TrialListener = (trial: Trial, spentMs: number, remainingMs: number) => void;

/** Finds the largest count that holds a frame rate. It assumes nothing of how time grows with the count. */
export function search(gpu: TestedGpu, targetFps: number, listener: TrialListener): Promise<Score> {
  return new Search(gpu, targetFps, listener).run();
}

class Search {
  private readonly trials: Trial[] = [];
  private spentMs = 0;
  private lastTrialMs = 0;

  constructor(
    private readonly gpu: TestedGpu,
    private readonly targetFps: number,
    private readonly listener: TrialListener,
  ) {}

  async run(): Promise<Score> {
    // The first trial wakes the GPU up. One slow trial is not enough to fail it.
    await this.gpu.measure(1);
    for (let tries = 0; tries < 2; tries++) {
      const lightest = await this.attempt(1);
      this.announce(this.timeToSettle(WIDEST_STEP, 0));
      if (holds(lightest, this.targetFps)) return this.findLimit();
    }
    return this.measureRateOnly(this.trials[1]);
  }

  /**
   * A staircase: up after a pass, down after a miss, in finer steps at each turn. Three moves one way widen
   * the step again, so one unlucky trial cannot trap it.
   */
  private async findLimit(): Promise<Score> {
    const { trials, targetFps } = this;
    let narrow: Trial[] = [];
    let [count, step, streak, wasUp] = [FIRST_COUNT, WIDEST_STEP, 0, true];
    for (;;) {
      const trial = await this.attempt(count);
      const isUp = holds(trial, targetFps);
      const isAtEnd = count === CLOUD.count[isUp ? 'max' : 'min'];
      narrow = step < NARROW_STEP || isAtEnd ? [...narrow, trial] : [];
      streak = isUp === wasUp ? streak + 1 : 0;
      if (streak === 0) step = Math.max(Math.sqrt(step), FINEST_STEP);
      else if (streak >= 3) step = Math.min(step * step, WIDEST_STEP);
      count = bounded(isUp ? count * step : count / step);
      wasUp = isUp;

      const isSettled = narrow.length >= FEWEST_NARROW_TRIALS && bracketsLimit(narrow, targetFps);
      const isOver = this.spentMs >= (isSettled ? SEARCH_MS : LONGEST_MS);
      const remainingMs = isSettled ? SEARCH_MS - this.spentMs : this.timeToSettle(step, narrow.length);
      this.announce(isOver ? 0 : remainingMs);
      if (isOver)
        return isSettled ? scoreSettled(trials, narrow, targetFps) : scoreUnsettled(trials, targetFps);
    }
  }

  /** Measures markers a second, on a GPU that misses the target with any count. */
  private async measureRateOnly(lightest: Trial): Promise<Score> {
    let heavy = await this.attempt(FIRST_COUNT);
    const ratedMs = RATED_COST * lightest.frameMs;
    while (heavy.frameMs < ratedMs && heavy.count < CLOUD.count.max) {
      this.announce((RATED_TRIALS + 1) * this.lastTrialMs * (ratedMs / heavy.frameMs));
      heavy = await this.attempt(bounded(heavy.count * (heavy.frameMs < ratedMs / 2 ? WIDEST_STEP : 2)));
    }
    for (let left = RATED_TRIALS - 1; left >= 0; left--) {
      this.announce(left * this.lastTrialMs);
      if (left > 0) await this.attempt(heavy.count);
    }
    return scoreMissedTarget(this.trials, this.trials.slice(-RATED_TRIALS));
  }

  private async attempt(count: number): Promise<Trial> {
    const { frameMs, spentMs } = await this.gpu.measure(count);
    const trial = { count, frameMs };
    this.trials.push(trial);
    this.spentMs += spentMs;
    this.lastTrialMs = spentMs;
    return trial;
  }

  private announce(remainingMs: number): void {
    this.listener(this.trials[this.trials.length - 1], this.lastTrialMs, remainingMs);
  }

  /** Each turn halves the step's logarithm, and takes about two trials. One trial draws some six frames. */
  private timeToSettle(step: number, narrowTrials: number): number {
    const turns = Math.max(Math.ceil(Math.log2(Math.log(step) / Math.log(NARROW_STEP))), 0);
    const trialsLeft = 2 * turns + Math.max(FEWEST_NARROW_TRIALS - narrowTrials, 2);
    const trialMs = Math.max(this.spentMs / this.trials.length, 6000 / this.targetFps);
    return clamp(this.spentMs + trialsLeft * trialMs, { min: SEARCH_MS, max: LONGEST_MS }) - this.spentMs;
  }
}

/** Whether there is a pass, and also a miss or no larger count to try. */
function bracketsLimit(trials: readonly Trial[], targetFps: number): boolean {
  return (
    trials.some((trial) => holds(trial, targetFps)) &&
    trials.some((trial) => !holds(trial, targetFps) || trial.count === CLOUD.count.max)
  );
}

function bounded(count: number): number {
  return clamp(Math.round(count), CLOUD.count);
}
