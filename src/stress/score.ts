// What the trials of a search show, and no more.
import type { Interval, Trial } from './report.ts';

export interface Score {
  readonly settled: boolean;
  readonly markersSustained: number;
  readonly sustainedRange: Interval<number | null>;
  readonly markersPerSecond: number;
  readonly markersPerSecondRange: Interval;
  readonly ratedCount: number;
  readonly trials: readonly Trial[];
}

export function holds({ frameMs }: Trial, targetFps: number): boolean {
  return frameMs <= 1000 / targetFps;
}

/** 0 if none passed. */
export function largestPass(trials: readonly Trial[], targetFps: number): number {
  return Math.max(0, ...trials.filter((trial) => holds(trial, targetFps)).map(({ count }) => count));
}

/** `narrow` are the last trials, which went to and fro across the limit in small steps. */
export function scoreSettled(trials: readonly Trial[], narrow: readonly Trial[], targetFps: number): Score {
  const passes = narrow.filter((trial) => holds(trial, targetFps));
  const rate = measureRate(passes);
  // On a GPU that slowed down, the largest pass came earlier. The range includes it.
  const { low, high } = findRange([...narrow.map(({ count }) => count), largestPass(trials, targetFps)]);
  const sustainedRange = { low, high: passes.length < narrow.length ? high : null };
  return { settled: true, markersSustained: rate.ratedCount, sustainedRange, ...rate, trials };
}

/**
 * The limit is between the largest pass and the smallest miss above it. If a smaller count missed after that
 * pass, the range reaches down to a pass that no later trial contradicts.
 */
export function scoreUnsettled(trials: readonly Trial[], targetFps: number): Score {
  const misses = (trial: Trial): boolean => !holds(trial, targetFps);
  const best = largestPass(trials, targetFps);
  const unchallenged = trials.filter(
    ({ count }, i) => !trials.slice(i).some((later) => misses(later) && later.count <= count),
  );
  const above = trials.filter(({ count }) => count > best).map(({ count }) => count);
  const sustainedRange = {
    low: largestPass(unchallenged, targetFps),
    high: above.length > 0 ? Math.min(...above) : null,
  };
  const rate = measureRate(trials.filter((trial) => trial.count === best && !misses(trial)));
  return { settled: false, markersSustained: best, sustainedRange, ...rate, trials };
}

export function scoreMissedTarget(trials: readonly Trial[], rated: readonly Trial[]): Score {
  const sustainedRange = { low: 0, high: 0 };
  return { settled: true, markersSustained: 0, sustainedRange, ...measureRate(rated), trials };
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
