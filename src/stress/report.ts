// What a stress test gives, which is also the JSON that is saved.
import type { BackendKind } from '../gpu/backend.ts';

/** Far more than any report takes. */
export const MOST_REPORT_BYTES = 2e6;

export interface StressReport {
  /** Midge's version. */
  readonly midge: string;
  readonly label: string;
  /** When the test ended, in ISO 8601. */
  readonly date: string;
  /** The browser's user agent, or Node's version and system. */
  readonly browser: string;
  readonly workload: Workload;
  /** One from `runStressTest`. The page saves two when it has tested both back ends. */
  readonly results: readonly StressResult[];
}

export interface Workload {
  /** Scores compare only within one version. */
  readonly version: number;
  readonly width: number;
  readonly height: number;
  readonly seed: number;
  readonly flocks: number;
  readonly size: number;
}

/** A GPU that counted wrongly, or was lost in a soak, has `null` for each part of its score. */
export interface StressResult {
  readonly backend: BackendKind;
  readonly adapter: string;
  readonly targetFps: number;
  readonly holdsTarget: boolean;
  /** False if the search ran out of time. */
  readonly settled: boolean;
  /** The largest cloud that holds the target: 0 if one marker misses it. Unsettled, the largest that passed. */
  readonly markersSustained: number | null;
  /** Where the limit lies. `high` is `null` if nothing above the largest pass was seen to miss. */
  readonly sustainedRange: Interval<number | null> | null;
  readonly markersPerSecond: number | null;
  readonly markersPerSecondRange: Interval | null;
  /** The count at which the rate was measured, the answer checked, and a soak held. */
  readonly ratedCount: number;
  readonly shareOnScreen: number;
  readonly trials: readonly Trial[];
  /** A soak's checks count in it. Results of workload 1 have none. */
  readonly check?: Check;
  readonly soak?: Soak;
}

export interface Interval<High = number> {
  readonly low: number;
  readonly high: High;
}

export interface Trial {
  readonly count: number;
  readonly frameMs: number;
}

export interface Check {
  readonly frames: number;
  readonly wrongFrames: number;
  /** How many markers the CPU worked out too. */
  readonly sampledMarkers: number;
  /** The fewest markers that must have been lost or misplaced. */
  readonly wrongMarkers: number;
}

export interface Soak extends SoakFigures {
  readonly ending: 'finished' | 'cancelled' | 'lost';
}

export interface SoakFigures {
  readonly askedSeconds: number;
  readonly seconds: number;
  readonly meanFps: number;
  /** The slowest and the fastest 1% of its timings. */
  readonly fpsRange: Interval;
  /** The low end of that range as a share of the high end. */
  readonly stability: number;
  /** At most 360, each the mean since the one before. */
  readonly samples: readonly { readonly seconds: number; readonly fps: number }[];
  readonly checkedFrames: number;
  readonly wrongFrames: number;
  /** When the first 100 wrong frames came, in seconds. */
  readonly wrongAt: readonly number[];
}

/** One result with the report that it came in: a column of the table. */
export interface Entry {
  readonly report: StressReport;
  readonly result: StressResult;
}

/** False if the GPU counted wrongly, or was lost in a soak. */
export function hasScore(result: StressResult): boolean {
  return result.markersSustained !== null;
}

export function listEntries(reports: StressReport | readonly StressReport[]): Entry[] {
  return [reports].flat().flatMap((report) => report.results.map((result) => ({ report, result })));
}
