import { clamp, number } from '../model/params.ts';

export const TARGET_FPS = number({ default: 60, min: 1, max: 240 });

export interface Trial {
  readonly count: number;
  readonly frameMs: number;
}

export interface Interval {
  readonly low: number;
  readonly high: number;
}

export interface Score {
  /** The largest cloud that holds the target rate: 0 if one marker misses it. */
  readonly markersSustained: number;
  /** The counts that the search wandered over once it had narrowed. */
  readonly sustainedRange: Interval;
  readonly markersPerSecond: number;
  readonly markersPerSecondRange: Interval;
  /** The count that the rate was measured at. */
  readonly ratedCount: number;
  readonly trials: readonly Trial[];
}

export interface Subject {
  readonly mostMarkers: number;
  /** Runs one count for a while. `spentMs` leaves out time in a hidden tab. */
  measure(count: number): Promise<{ frameMs: number; spentMs: number }>;
  progress(done: number, last: Trial): void;
}

const DURATION_MS = 28_000;
/** A very low target rate needs longer to narrow, but not for ever. */
const LONGEST_MS = 120_000;
const FIRST_COUNT = 100_000;
const WIDEST_STEP = 4;
const FINEST_STEP = 1.02;
const NARROW_STEP = 1.1;
const FEWEST_NARROW_TRIALS = 5;
/** With the target out of reach, the rate is taken where markers are most of a frame's cost. */
const RATED_COST = 4;

/** Finds the largest count that holds a frame rate. It assumes nothing of how time grows with the count. */
export async function search(subject: Subject, targetFps: number): Promise<Score> {
  const targetMs = 1000 / targetFps;
  const trials: Trial[] = [];
  let spentMs = 0;
  const attempt = async (count: number): Promise<Trial> => {
    const measured = await subject.measure(count);
    const trial = { count, frameMs: measured.frameMs };
    trials.push(trial);
    spentMs += measured.spentMs;
    subject.progress(Math.min(spentMs / DURATION_MS, 0.99), trial);
    return trial;
  };
  const bounded = (count: number): number => clamp(Math.round(count), { min: 1, max: subject.mostMarkers });

  // The first trial wakes the GPU up. One slow trial is not enough to fail it.
  await subject.measure(1);
  let floor = await attempt(1);
  if (floor.frameMs > targetMs) floor = await attempt(1);

  if (floor.frameMs > targetMs) {
    let heavy = await attempt(FIRST_COUNT);
    while (heavy.frameMs < RATED_COST * floor.frameMs && heavy.count < subject.mostMarkers) {
      heavy = await attempt(bounded(heavy.count * (heavy.frameMs < 2 * floor.frameMs ? WIDEST_STEP : 2)));
    }
    const repeats = [heavy, await attempt(heavy.count), await attempt(heavy.count)];
    return { markersSustained: 0, sustainedRange: { low: 0, high: 0 }, ...measureRate(repeats), trials };
  }

  // A staircase: up after a pass, down after a miss, in finer steps at each turn. Three moves one way
  // widen the step again, so one unlucky trial cannot trap it.
  const narrow: Trial[] = [];
  let [count, step, streak, wasUp] = [FIRST_COUNT, WIDEST_STEP, 0, true];
  while (spentMs < (narrow.length < FEWEST_NARROW_TRIALS ? LONGEST_MS : DURATION_MS)) {
    const trial = await attempt(count);
    const isUp = trial.frameMs <= targetMs;
    if (step < NARROW_STEP || count === (isUp ? subject.mostMarkers : 1)) narrow.push(trial);
    streak = isUp === wasUp ? streak + 1 : 0;
    if (streak === 0) step = Math.max(Math.sqrt(step), FINEST_STEP);
    else if (streak >= 3) step = Math.min(step * step, WIDEST_STEP);
    count = bounded(isUp ? count * step : count / step);
    wasUp = isUp;
  }

  const holds = (trial: Trial): boolean => trial.frameMs <= targetMs;
  const held = narrow.some(holds) ? narrow.filter(holds) : trials.filter(holds).slice(-1);
  const rate = measureRate(held);
  const sustainedRange = findRange([...held, ...narrow].map((trial) => trial.count));
  return { markersSustained: rate.ratedCount, sustainedRange, ...rate, trials };
}

function measureRate(
  trials: readonly Trial[],
): Pick<Score, 'markersPerSecond' | 'markersPerSecondRange' | 'ratedCount'> {
  const rates = trials.map(({ count, frameMs }) => Math.round((1000 * count) / frameMs));
  return {
    markersPerSecond: median(rates),
    markersPerSecondRange: findRange(rates),
    ratedCount: median(trials.map(({ count }) => count)),
  };
}

/** Always one of the values. */
function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) / 2)];
}

function findRange(values: readonly number[]): Interval {
  return { low: Math.min(...values), high: Math.max(...values) };
}
