import type { Point } from '../../curves/path.ts';
import { quote } from '../../engine/params.ts';
import { flat, isHeader, type Layout, layoutOf, yUp, zUp } from './columns.ts';
import type { Reading } from './index.ts';
import { isNumber, numbersOf } from './numbers.ts';
import { delimiterOf, type Row, rowsOf, SPACES } from './rows.ts';

const CLOSED = /^closed: ?(true|false)$/i;
const TOTAL = /^((grand |sub)?totals?|sum|summe|gesamt|average|mean):?$/i;
const UNITS = /^[([]?(m|mm|cm|km|ft|in|-|)[)\]]?$/i;

const numberCount = ({ cells }: Row): number => cells.filter(isNumber).length;

/** Delimited text, or columns with white space between them. */
export function pathFromTable(text: string, name: string): Reading {
  const delimiter = delimiterOf(text);
  const rows = rowsOf(text, delimiter);
  // Columns that were lined up with tabs by eye have empty cells between them.
  const isUneven =
    delimiter === '\t' &&
    rows.every(({ cells, isComment }) => isComment || cells.filter(Boolean).length <= 3);
  const tidied =
    isUneven && rows.some(({ cells }) => cells.length > 3)
      ? rows.map((row) => ({ ...row, cells: row.cells.filter(Boolean) }))
      : rows;

  const { data, layout } = partsOf(
    tidied,
    delimiter === SPACES || delimiter === '\t' || /\.sp$/i.test(name) ? name : undefined,
  );
  const total = data.at(-1)?.cells.find((cell) => TOTAL.test(cell));
  if (total)
    throw new SyntaxError(
      `Line ${data.at(-1)?.line}: ${quote(total)} looks like a sum, not a point. Delete or rename that row.`,
    );
  const columns = [...layout.columns, ...(layout.upColumns ?? [])];
  const values = numbersOf(
    data.flatMap(({ cells, line }) => columns.map((column) => ({ text: cells[column] ?? '', line, column }))),
    delimiter,
  );
  const vectors = (offset: number, size: number, make: Layout['toPoint']): Point[] =>
    data.map((_, i) =>
      make(...values.slice(i * columns.length + offset, i * columns.length + offset + size)),
    );

  const said = rows.find(({ cells, isComment }) => isComment && CLOSED.test(cells.join(' ')));
  return {
    points: vectors(0, layout.columns.length, layout.toPoint),
    ups: layout.upColumns && vectors(layout.columns.length, 3, layout.toPoint === zUp ? zUp : yUp),
    closed: said && /true/i.test(said.cells.join()),
  };
}

/** Parts the points from the titles above them. `spacedName` is the file's name, if it could be a course track. */
function partsOf(rows: readonly Row[], spacedName?: string): { data: readonly Row[]; layout: Layout } {
  const live = rows.filter(({ isComment }) => !isComment);
  const firstFull = live.find((row) => numberCount(row) >= 2);
  if (!firstFull)
    throw new SyntaxError('No points were found. Each row needs two or three numbers: x, y and z.');

  const header = rows
    .slice(0, 1000)
    .find(
      (row) =>
        isHeader(row) &&
        (!row.isComment || (row.line < firstFull.line && row.cells.length === firstFull.cells.length)),
    );
  if (header) {
    const before = live.filter(({ line }) => line < header.line);
    const stray = before.find((row) => numberCount(row) === row.cells.length && row.cells.length >= 2);
    if (stray)
      throw new SyntaxError(
        `Line ${stray.line}: there are points above the column names on line ${header.line}.`,
      );
    const after = live.slice(before.length).filter(({ line }) => line > header.line);
    const data = after[0]?.cells.every((cell) => UNITS.test(cell)) ? after.slice(1) : after;
    const wide = data.find(({ cells }) => cells.length > header.cells.length);
    if (wide) throw raggedError(wide, header);
    return { data, layout: layoutOf(header) };
  }

  if (spacedName !== undefined && isCourseTrack(live, spacedName)) return unnamed(live.slice(1), zUp);
  // A row above the first full one is a title, unless it is as wide: then it is a header or a bad point.
  const above = live.slice(0, live.indexOf(firstFull));
  const suspect = above.find(
    (row) =>
      row.cells.filter(Boolean).length === firstFull.cells.length ||
      numberCount(row) === row.cells.filter(Boolean).length,
  );
  if (suspect && numberCount(suspect) === 0) {
    const names = suspect.cells.map(quote).join(', ');
    const hint = /lat|lon/i.test(names)
      ? 'Latitude and longitude must first be projected to metres.'
      : 'Name them x, y and z.';
    throw new SyntaxError(`Line ${suspect.line}: the columns ${names.slice(0, 200)} are not known. ${hint}`);
  }
  return unnamed(live.slice(live.indexOf(suspect ?? firstFull)), yUp);
}

/** Its first line is a count and a type. The count is often wrong, so the rows decide. */
function isCourseTrack([first, second, ...rest]: readonly Row[], name: string): boolean {
  if (!second || first.cells.length > 2 || second.cells.length !== 3) return false;
  const [count, type = '0'] = first.cells;
  if (!/^\d+$/.test(count) || !/^\d+$/.test(type)) return false;
  if (/\.sp$/i.test(name)) return true;
  // Otherwise it could be a point that has lost a cell.
  return (
    first.cells.length === 2 &&
    (Number(count) === rest.length + 1 || (!name && Number(count) > 1 && Number(type) <= 2))
  );
}

function unnamed(data: readonly Row[], standUp: Layout['toPoint']): { data: readonly Row[]; layout: Layout } {
  const [first] = data;
  const ragged = data.find(({ cells }) => cells.length !== first.cells.length);
  if (ragged) throw raggedError(ragged, first);
  // A column of labels is passed over. One that only starts like a number, as 10m does, is a fault.
  const isLabel = (cell: string): boolean => !/^[+-]?[.,]?\d/.test(cell);
  const columns = first.cells.flatMap((_, column) =>
    data.every(({ cells }) => isLabel(cells[column])) ? [] : [column],
  );
  if (columns.length > 3) {
    throw new SyntaxError(
      `Line ${first.line}: there are ${columns.length} columns of numbers. Add a first line that names x, y and z.`,
    );
  }
  return { data, layout: { columns, toPoint: columns.length === 2 ? flat : standUp } };
}

function raggedError(row: Row, model: Row): Error {
  return new SyntaxError(
    `Line ${row.line}: ${quote(row.cells.join(' '))} has ${row.cells.length} cells, but line ${model.line} has ${model.cells.length}.`,
  );
}
