import { quote } from '../../model/params.ts';
import { type Layout, readVectors, usedColumns } from './columns.ts';
import type { Reading } from './index.ts';
import { isNumber, parseNumbers } from './numbers.ts';
import { splitTable } from './parts.ts';
import { detectDelimiter, lineError, type Row, SPACES, splitRows } from './rows.ts';

const CLOSED = /^closed: ?(true|false)$/i;
const TOTAL = /^((grand |sub)?totals?|sum|summe|gesamt|average|mean):?$/i;

/** Delimited text, or columns with white space between them. */
export function pathFromTable(text: string, name: string): Reading {
  const delimiter = detectDelimiter(text);
  const rows = splitRows(text, delimiter);
  const isSpaced = delimiter === SPACES || delimiter === '\t';
  const { data, layout } = splitTable(delimiter === '\t' ? withoutPadding(rows) : rows, { name, isSpaced });
  refuseDoubtfulRows(rows, data, layout);
  const columns = usedColumns(layout);
  const values = parseNumbers(
    data.flatMap(({ cells, line }) => columns.map((column) => ({ text: cells[column] ?? '', line, column }))),
    delimiter,
  );
  const said = rows.find(({ cells, mark }) => mark && CLOSED.test(cells.join(' ')));
  return { ...readVectors(layout, values), closed: said && /true/i.test(said.cells.join()) };
}

/** Columns that were lined up with tabs by eye have empty cells between them. */
function withoutPadding(rows: readonly Row[]): readonly Row[] {
  const isPadded =
    rows.some(({ cells }) => cells.length > 3) &&
    rows.every(({ cells, mark }) => mark || cells.filter(Boolean).length <= 3);
  return isPadded ? rows.map((row) => ({ ...row, cells: row.cells.filter(Boolean) })) : rows;
}

/** A sum may pass for a point, and a point for a comment. */
function refuseDoubtfulRows(rows: readonly Row[], data: readonly Row[], { columns }: Layout): void {
  const last = data.at(-1);
  const total = last?.cells.find((cell) => TOTAL.test(cell));
  if (last && total)
    throw lineError(last, `${quote(total)} looks like a sum, not a point. Delete or rename that row.`);
  if (columns.includes(0)) return;
  const named = rows.find(
    ({ cells, mark }) => mark === '#' && columns.every((column) => isNumber(cells[column] ?? '')),
  );
  if (named) {
    throw lineError(
      named,
      `${quote(`#${named.cells[0]}`)} could be a name or a comment. Remove the #, or put a space after it.`,
    );
  }
}
