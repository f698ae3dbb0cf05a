export { resultNotes } from './notes.ts';
export type { StressOptions } from './options.ts';
export type { StressProgress } from './progress.ts';
export { parseStressReport } from './read-report.ts';
export {
  type Check,
  hasScore,
  type Interval,
  type Soak,
  type SoakFigures,
  type StressReport,
  type StressResult,
  type Trial,
  type Workload,
} from './report.ts';
export { runStressTest } from './run.ts';
export { resultRows } from './table.ts';
