import { button, element } from '../../panel/dom.ts';
import { LONGEST_LABEL } from '../../stress/options.ts';
import type { StressReport } from '../../stress/report.ts';
import { resultRows } from '../../stress/table.ts';
import { colourFor } from './charts.ts';

/** Each is given the index of a report. */
export interface ReportActions {
  relabel(index: number, label: string): void;
  readonly buttons: Record<string, (index: number) => unknown>;
}

/** A column for each result. A report's label and buttons span its results. */
export function resultTable(reports: readonly StressReport[], actions: ReportActions): HTMLElement {
  const row = (title: string, cells: HTMLElement[]): HTMLElement =>
    element('tr', {}, element('th', { scope: 'row' }, title), ...cells);
  const spanning = (fill: (index: number) => HTMLElement[]): HTMLElement[] =>
    reports.map(({ results }, index) => element('td', { colSpan: results.length }, ...fill(index)));

  const labels = spanning((index) => {
    const field = element('input', {
      value: reports[index].label,
      placeholder: 'Add a label',
      ariaLabel: 'Label',
      maxLength: LONGEST_LABEL,
      oninput: () => actions.relabel(index, field.value.replace(/\s/g, ' ')),
    });
    return [field];
  });
  const facts = resultRows(reports)
    .filter(([title]) => title !== 'Label')
    .map(([title, ...texts]) => {
      const cells = texts.map((text, column) => createCell(title, text, column));
      return row(title, cells);
    });
  const buttons = spanning((index) =>
    Object.entries(actions.buttons).map(([label, act]) => button(label, () => act(index))),
  );
  return element('table', {}, row('Label', labels), ...facts, row('Result', buttons));
}

function createCell(title: string, text: string, column: number): HTMLElement {
  if (title !== 'Back end' && title !== 'Markers sustained') return element('td', {}, text);
  // The score stands out, and its range does not.
  const [headline, ...rest] = text.split(/(?= \()|(?<=:)/);
  const strong = element('strong', {}, headline);
  if (title === 'Back end') strong.style.color = colourFor(column);
  return element('td', {}, strong, ...rest);
}
