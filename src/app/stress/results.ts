import { parseStressReport } from '../../stress/read-report.ts';
import type { StressReport } from '../../stress/report.ts';

const STORAGE_KEY = 'midge stress results';
/** More do not fit one plot. A run is kept even then. */
export const MOST_REPORTS = 12;

/** The reports in the table, the newest first. They last as long as the tab, also through a reload. */
export class ResultList {
  reports: readonly StressReport[] = recall();

  has(report: StressReport): boolean {
    const identify = ({ date, label, results }: StressReport): string =>
      JSON.stringify([date, label, results.map(({ adapter, trials }) => [adapter, trials])]);
    return this.reports.some((known) => identify(known) === identify(report));
  }

  insert(report: StressReport, index: number): void {
    this.keep(this.reports.toSpliced(index, 0, report));
  }

  remove(index: number): void {
    this.keep(this.reports.toSpliced(index, 1));
  }

  relabel(index: number, label: string): void {
    this.keep(this.reports.with(index, { ...this.reports[index], label }));
  }

  private keep(reports: readonly StressReport[]): void {
    this.reports = reports;
    try {
      sessionStorage.setItem(STORAGE_KEY, reports.map((report) => JSON.stringify(report)).join('\n'));
    } catch {
      // Without storage they still last until a reload.
    }
  }
}

function recall(): StressReport[] {
  try {
    return (sessionStorage.getItem(STORAGE_KEY) ?? '').split('\n').filter(Boolean).map(parseStressReport);
  } catch {
    return [];
  }
}
