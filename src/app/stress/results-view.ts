import { errorMessage } from '../../gpu/errors.ts';
import { quote } from '../../model/params.ts';
import { button, element } from '../../panel/dom.ts';
import { download } from '../../panel/download.ts';
import { resultNotes } from '../../stress/notes.ts';
import { checkLabel } from '../../stress/options.ts';
import { parseStressReport } from '../../stress/read-report.ts';
import { listEntries, type StressReport } from '../../stress/report.ts';
import { nameEntries } from '../../stress/table.ts';
import { chartResults, colourFor } from './charts.ts';
import { readReportText } from './files.ts';
import { Plots } from './plot.ts';
import { MOST_REPORTS, ResultList } from './results.ts';
import { resultTable } from './table.ts';

/** The table, the notes and the plots of all results, and what can be done with them. */
export class ResultsView {
  /** Whether a test was run since the page was loaded. */
  hasRun = false;
  private readonly list = new ResultList();
  private readonly notes = element('ul', { className: 'notes' });
  private readonly table = element('div', {
    className: 'table',
    role: 'region',
    ariaLabel: 'Results',
    tabIndex: 0,
  });
  private readonly legend = element('ul', { className: 'legend' });
  private readonly plots = new Plots();
  private readonly picker = element('input', { type: 'file', multiple: true, hidden: true });
  private readonly saveAll = button('Save comparison card', () => this.saveCard(this.list.reports));
  private readonly undo = button('Undo remove', () => this.restore());
  private readonly removed: { report: StressReport; index: number }[] = [];
  readonly element = element(
    'div',
    { className: 'results' },
    element(
      'div',
      { className: 'buttons' },
      button('Open results', () => this.picker.click()),
      this.saveAll,
      this.undo,
      element('span', {}, 'Drop saved results here to compare them.'),
      this.picker,
    ),
    this.notes,
    element('div', { className: 'columns' }, this.table, element('div', {}, this.legend, this.plots.element)),
  );

  constructor(private readonly showProblems: (problems: readonly string[]) => void) {
    this.picker.addEventListener('change', () => {
      void this.openFiles([...(this.picker.files ?? [])]);
      this.picker.value = '';
    });
    this.render();
  }

  get isEmpty(): boolean {
    return this.list.reports.length === 0;
  }

  addRun(report: StressReport): void {
    this.hasRun = true;
    this.list.insert(report, 0);
    this.render();
  }

  /** A bad file is named, and the others still open. */
  async openFiles(files: readonly Blob[]): Promise<void> {
    const { list } = this;
    const problems: string[] = [];
    for (const file of files.slice(0, MOST_REPORTS)) {
      const title = file instanceof File ? quote(file.name) : 'the pasted text';
      try {
        const report = parseStressReport(await readReportText(file));
        if (list.has(report)) throw new Error('It is in the table already.');
        if (list.reports.length >= MOST_REPORTS)
          throw new Error(`The table holds ${MOST_REPORTS} results. Remove one first.`);
        list.insert(report, list.reports.length);
      } catch (error) {
        problems.push(`Did not open ${title}. ${errorMessage(error)}`);
      }
    }
    if (files.length > MOST_REPORTS)
      problems.push(`Only the first ${MOST_REPORTS} of these ${files.length} files were read.`);
    this.render();
    this.showProblems(problems);
  }

  private render(): void {
    const { list } = this;
    const relabel = (index: number, label: string): void =>
      void this.attempt(() => {
        list.relabel(index, checkLabel(label));
        this.renderNames();
      });
    const buttons = {
      'Download JSON': (index: number) => saveJson(list.reports[index]),
      'Save card': (index: number) => this.saveCard([list.reports[index]]),
      Remove: (index: number) => this.remove(index),
    };
    const results = list.reports.flatMap((report) => report.results);
    this.table.hidden = this.isEmpty;
    this.table.style.setProperty('--results', String(results.length));
    this.table.replaceChildren(this.isEmpty ? '' : resultTable(list.reports, { relabel, buttons }));
    this.plots.show(this.isEmpty ? [] : chartResults(results));
    this.saveAll.hidden = list.reports.length < 2;
    this.undo.hidden = this.removed.length === 0;
    this.renderNames();
  }

  /** All that names a result, besides the field for its label. */
  private renderNames(): void {
    const names = nameEntries(listEntries(this.list.reports));
    const keys = names.map((name, column) => {
      const key = element('li', {}, name);
      key.style.color = colourFor(column);
      return key;
    });
    this.legend.replaceChildren(...(keys.length > 1 ? keys : []));
    this.notes.replaceChildren(...resultNotes(this.list.reports).map((note) => element('li', {}, note)));
  }

  private remove(index: number): void {
    this.removed.push({ report: this.list.reports[index], index });
    this.list.remove(index);
    this.render();
    this.undo.focus();
  }

  private restore(): void {
    const last = this.removed.pop();
    if (last && !this.list.has(last.report)) this.list.insert(last.report, last.index);
    this.render();
    if (this.undo.hidden) this.table.focus();
  }

  private async saveCard(reports: readonly StressReport[]): Promise<void> {
    // Its picture takes a few seconds on a slow GPU.
    if (this.element.ariaBusy) return;
    this.element.ariaBusy = 'true';
    await this.attempt(async () => {
      const { drawCard } = await import('./card.ts');
      download(`${fileStem(reports)}.png`, await drawCard(reports));
    });
    this.element.ariaBusy = null;
  }

  private async attempt(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.showProblems([errorMessage(error)]);
    }
  }
}

function saveJson(report: StressReport): void {
  const json = new Blob([JSON.stringify(report, null, 2)], { type: 'application/json' });
  download(`${fileStem([report])}.json`, json);
}

function fileStem(reports: readonly StressReport[]): string {
  const name = reports.length > 1 ? 'comparison' : reports[0].label;
  return ['midge-stress', ...(name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [])].join('-');
}
