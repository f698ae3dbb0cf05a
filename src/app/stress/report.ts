import { element } from '../../panel/dom.ts';
import { download } from '../../panel/download.ts';
import type { StressReport } from '../../stress/report.ts';
import { resultRows } from '../../stress/table.ts';

export function resultTable(reports: readonly StressReport[]): HTMLElement {
  const rows = resultRows(reports).map(([title, ...cells]) =>
    element(
      'tr',
      {},
      element('th', { scope: 'row' }, title),
      ...cells.map((cell) => element('td', {}, cell)),
    ),
  );
  return element('table', {}, ...rows);
}

export function downloadResults(reports: readonly StressReport[]): void {
  const report = { ...reports[0], results: reports.flatMap(({ results }) => results) };
  download('midge-stress.json', new Blob([JSON.stringify(report, null, 2)], { type: 'application/json' }));
}
