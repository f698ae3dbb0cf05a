import { BACKEND_TITLES } from '../gpu/backend.ts';
import { countOf } from '../model/count-of.ts';
import { compact, formatNumber } from '../model/params.ts';
import { shortAdapter, shortRuntime } from './platform.ts';
import { type Entry, listEntries, type Soak, type StressReport, type StressResult } from './report.ts';
import { formatDuration, formatFps, formatShare, formatTarget } from './words.ts';

type Cell = (result: StressResult, report: StressReport) => string | undefined;

const ROWS: Record<string, Cell> = {
  Label: (_, { label }) => label,
  'Back end': ({ backend }) => BACKEND_TITLES[backend],
  'Markers sustained': describeScore,
  'Markers a second': ({ markersPerSecond: rate, markersPerSecondRange: range, ratedCount }) =>
    rate === null || range === null
      ? 'No score'
      : `${compact(rate)} (${compact(range.low)} to ${compact(range.high)}), at ${compact(ratedCount)} markers`,
  Target: ({ targetFps }) => formatTarget(targetFps),
  Answer: describeCheck,
  Soak: ({ soak, ratedCount }) => soak && describeSoak(soak, ratedCount),
  Stability: ({ soak }) => soak && describeStability(soak),
  'On screen': ({ shareOnScreen }) => formatShare(shareOnScreen),
  Adapter: ({ adapter }) => adapter,
  'Run in': (_, { browser }) => shortRuntime(browser),
  Workload: (_, { workload }) => `Version ${workload.version}, ${workload.width}×${workload.height}`,
  Midge: (_, { midge }) => midge,
  Date: (_, { date }) => `${date.slice(0, 10)} ${date.slice(11, 16)} UTC`,
};

/** The table as text. Each row is its title and then a cell for each result. Rows with nothing to say are left out. */
export function resultRows(reports: StressReport | readonly StressReport[]): string[][] {
  const entries = listEntries(reports);
  return Object.entries(ROWS)
    .map(([title, cell]) => [title, ...entries.map(({ result, report }) => cell(result, report) ?? '')])
    .filter((row) => row.slice(1).some(Boolean));
}

/** A different name for each result: its label, or else its adapter, and what more is needed to tell it apart. */
export function nameEntries(entries: readonly Entry[]): string[] {
  const extend = (names: string[], addition: (entry: Entry, index: number) => string): string[] =>
    names.map((name, i) => {
      const twins = entries.flatMap((entry, j) => (names[j] === name ? [addition(entry, j)] : []));
      return new Set(twins).size > 1 ? `${name}, ${addition(entries[i], i)}` : name;
    });
  const plain = entries.map(({ report, result }) => report.label || shortAdapter(result.adapter));
  const withBackend = extend(plain, ({ result }) => BACKEND_TITLES[result.backend]);
  return extend(withBackend, (_, index) => `result ${index + 1}`);
}

export function describeRange({ sustainedRange }: StressResult, format = compact): string {
  if (sustainedRange === null) return '';
  const { low, high } = sustainedRange;
  return high === null ? `${format(low)} or more` : `${format(low)} to ${format(high)}`;
}

function describeScore(result: StressResult): string {
  const { markersSustained, settled, targetFps, check } = result;
  if (markersSustained === null)
    return check?.wrongFrames ? 'No score: the GPU counted wrongly' : 'No score: the device was lost';
  if (markersSustained === 0) return `None: even one marker misses ${formatTarget(targetFps)}`;
  if (!settled) return `Did not settle: ${describeRange(result, formatNumber)}`;
  return `${formatNumber(markersSustained)} (${describeRange(result)})`;
}

export function describeCheck({ check }: StressResult): string {
  if (!check) return 'Not checked';
  const frames = countOf(check.frames, 'checked frame');
  return check.wrongFrames > 0 ? `Wrong in ${check.wrongFrames} of ${frames}` : `Right in all ${frames}`;
}

function describeSoak({ ending, seconds, askedSeconds, meanFps, samples }: Soak, count: number): string {
  const asked = formatDuration(askedSeconds);
  const length = ending === 'finished' ? asked : `${formatDuration(seconds)} of ${asked}`;
  if (samples.length === 0) return length;
  return `${length} at ${compact(count)} markers, ${formatFps(meanFps)} frames a second`;
}

function describeStability({ stability, fpsRange: { low, high }, samples }: Soak): string {
  if (samples.length < 2) return 'Too short to tell';
  return `${formatShare(stability)} (${formatFps(low)} to ${formatFps(high)} frames a second)`;
}
