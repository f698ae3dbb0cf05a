import { BACKEND_TITLES } from '../../gpu/backend.ts';
import { compact, formatNumber } from '../../model/params.ts';
import { element } from '../../panel/dom.ts';
import { download } from '../../panel/download.ts';
import { type StressResult, WORKLOAD } from '../../stress/run.ts';
import type { Interval } from '../../stress/search.ts';

const spread = ({ low, high }: Interval): string => `(${compact(low)} to ${compact(high)})`;

const ROWS: Record<string, (result: StressResult) => string> = {
  'Markers sustained': ({ holdsTarget, markersSustained, sustainedRange, targetFps }) =>
    holdsTarget
      ? `${formatNumber(markersSustained)} ${spread(sustainedRange)}`
      : `None: even one marker misses ${targetFps} frames a second`,
  'Markers a second': ({ markersPerSecond, markersPerSecondRange, ratedCount }) =>
    `${compact(markersPerSecond)} ${spread(markersPerSecondRange)}, at ${compact(ratedCount)} markers`,
  'On screen': ({ shareOnScreen }) => `${formatNumber(100 * shareOnScreen)}%`,
  Adapter: ({ adapter }) => adapter,
};

export function resultTable(results: readonly StressResult[]): HTMLElement {
  const row = (title: string, ...cells: HTMLElement[]): HTMLElement =>
    element('tr', {}, element('th', { scope: 'row' }, title), ...cells);
  return element(
    'table',
    {},
    row(
      'Back end',
      ...results.map(({ backend }) => element('td', { className: backend }, BACKEND_TITLES[backend])),
    ),
    ...Object.entries(ROWS).map(([title, text]) =>
      row(title, ...results.map((result) => element('td', {}, text(result)))),
    ),
    row('Browser', element('td', { colSpan: results.length }, navigator.userAgent)),
  );
}

export function downloadResults(results: readonly StressResult[]): void {
  const report = {
    date: new Date().toISOString(),
    browser: navigator.userAgent,
    workload: WORKLOAD,
    results,
  };
  download('midge-stress.json', new Blob([JSON.stringify(report, null, 2)], { type: 'application/json' }));
}
