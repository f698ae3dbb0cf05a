import type { TrackPreview } from '../../io/tracks/options.ts';
import { element } from '../../panel/dom.ts';

const MOST_ROWS = 8;
/** A wider table would hold up the page, and no one would look through it. */
const MOST_COLUMNS = 300;
const LONGEST_CELL = 40;

export function columnTitles({ names }: TrackPreview): string[] {
  return names.slice(0, MOST_COLUMNS).map((name, column) => shorten(name) || `Column ${column + 1}`);
}

/** The first rows of a file, with each chosen column marked by its part. */
export class HeadTable {
  readonly element: HTMLElement;
  private readonly columns: { readonly badge: HTMLElement; readonly cells: HTMLElement[] }[];

  constructor(preview: TrackPreview) {
    const rows = preview.rows.slice(0, MOST_ROWS);
    this.columns = columnTitles(preview).map((title, column) => {
      const badge = element('small');
      const heading = element('th', { scope: 'col' }, badge, ' ', title);
      return { badge, cells: [heading, ...rows.map((row) => element('td', {}, shorten(row[column] ?? '')))] };
    });
    const line = (row: number): HTMLElement =>
      element('tr', {}, ...this.columns.map(({ cells }) => cells[row]));
    this.element = element(
      'div',
      // It scrolls, so the keyboard must reach it.
      { className: 'head', role: 'group', ariaLabel: 'The first rows', tabIndex: 0 },
      element(
        'table',
        {},
        element('thead', {}, line(0)),
        element('tbody', {}, ...rows.map((_, row) => line(row + 1))),
      ),
    );
  }

  /** `roles` has a label for each chosen column's number. The column `latest` is scrolled into view. */
  mark(roles: ReadonlyMap<number, string>, latest?: number): void {
    for (const [column, { badge, cells }] of this.columns.entries()) {
      badge.textContent = roles.get(column) ?? '';
      for (const cell of cells) cell.classList.toggle('chosen', roles.has(column));
    }
    if (latest === undefined) return;
    const { offsetLeft, offsetWidth } = this.columns[latest].cells[0];
    this.element.scrollLeft = offsetLeft - (this.element.clientWidth - offsetWidth) / 2;
  }
}

function shorten(text: string): string {
  return text.length > LONGEST_CELL ? `${text.slice(0, LONGEST_CELL)}…` : text;
}
