// Separates the rows of a table from the titles, names and units above them.
import { isMissing, isNumber } from '../numbers.ts';
import { namesPosition } from '../roles.ts';
import { COMMENT_MARK, classifyMarked, hasCommentMark, type RowShape } from './comments.ts';

type Row = readonly string[];

export interface Header {
  readonly names: readonly string[];
  readonly units?: readonly string[];
  /** The rows that hold the names and units. */
  readonly rows: readonly number[];
  /** The first row of the table's body. */
  readonly start: number;
  readonly shape: RowShape;
  /** A row may leave out the labels at its end, but no number. */
  readonly leastCells: number;
}

const SAMPLE_ROWS = 200;
/** TrackMate writes three below its names. */
const MOST_EXTRA_ROWS = 3;
const BRACKETED = /^[([].*[)\]]$/;

const countNumbers = (row: Row): number => row.filter(isNumber).length;
const filledWidth = (row: Row): number => row.findLastIndex((cell) => cell.trim()) + 1;
const hasContent = (row: Row): boolean => filledWidth(row) > 0 && !hasCommentMark(row[0]);

/** `rows` are the first ones of the file. */
export function findHeader(rows: readonly Row[], delimiter: string): Header {
  const { typical, shape } = findTypicalRow(rows);
  const named = findNames(rows, typical, delimiter);
  if (!named) {
    const start = rows.findIndex((row, i) => i === typical || startsLikeData(row, shape));
    // Cells that are empty at the end of every row are no column.
    const width = rows
      .slice(start)
      .reduce((most, row) => (row.length === shape.width ? Math.max(most, filledWidth(row)) : most), 0);
    return { names: Array(width).fill(''), rows: [], start: Math.max(start, 0), shape, leastCells: width };
  }

  const below = [...rows.keys()].filter((i) => i > named.at && filledWidth(rows[i]) > 0);
  const body = below
    .map((i) => rows[i])
    .filter((row) => hasContent(row) || shape.first === 'hashes')
    .slice(0, SAMPLE_ROWS);
  const names = lacksIndexName(named.names, body) ? ['', ...named.names] : named.names;
  const holdsNumbers = names.map((_, column) => body.some((row) => isNumber(row[column] ?? '')));
  const firstOther = below.findIndex((i) => !describesColumns(rows[i], holdsNumbers));
  const extra = firstOther > MOST_EXTRA_ROWS || firstOther < 0 ? [] : below.slice(0, firstOther);
  // The unit degrees_north would pass for a name.
  const unitRow = extra
    .map((i) => rows[i])
    .findLast((row) => !namesPosition(row) || /degrees/.test(row.join()));
  return {
    names,
    units:
      unitRow &&
      names.map((_, column) => (unitRow[column] ?? '').trim().replace(/^[([]|[)\]]$|^:?-+:?$/g, '')),
    rows: [named.at, ...extra],
    start: (extra.at(-1) ?? named.at) + 1,
    shape,
    leastCells: names.findLastIndex((name, column) => holdsNumbers[column] || isNumber(name)) + 1,
  };
}

/** The first row that has numbers, and as many cells as most such rows have. It is -1 if there are no rows. */
function findTypicalRow(rows: readonly Row[]): { typical: number; shape: RowShape } {
  const tests: ((row: Row) => boolean)[] = [
    (row) => hasContent(row) && countNumbers(row) >= 2,
    (row) => /^#\S/.test(row[0]) && countNumbers(row) >= 2,
    (row) => hasContent(row) && row.some((cell) => /^\P{L}*\d/u.test(cell)),
    hasContent,
  ];
  const test = tests.find((each) => rows.some(each));
  const full: number[] = [];
  for (let i = 0; i < rows.length && full.length < SAMPLE_ROWS; i++) if (test?.(rows[i])) full.push(i);
  const counts = new Map<number, number>();
  for (const i of full) counts.set(rows[i].length, (counts.get(rows[i].length) ?? 0) + 1);
  const [width = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  const typical = full.find((i) => rows[i].length === width) ?? -1;
  if (test === tests[1]) return { typical, shape: { width, first: 'hashes' } };
  return { typical, shape: { width, first: full.some((i) => isNumber(rows[i][0])) ? 'numbers' : 'text' } };
}

/** Prefers a row that names the axes. Any other row of words is the header only if it is as wide as the table. */
function findNames(
  rows: readonly Row[],
  typical: number,
  delimiter: string,
): { at: number; names: Row } | undefined {
  if (typical < 0) return undefined;
  const [least, most] = [filledWidth(rows[typical]), rows[typical].length];
  const fits = ({ names }: { names: Row }): boolean => names.length >= least && names.length <= most;
  const wordRows = rows
    .slice(0, typical + SAMPLE_ROWS)
    .flatMap((row, at) =>
      hasContent(row) && !row.some(isNumber) ? [{ at, names: tidyNames(row, delimiter) }] : [],
    );
  const recut = rows
    .slice(0, typical)
    .flatMap((row, at) => cutAgain(row, delimiter).map((names) => ({ at, names })));
  // A frequency or a year can name a column.
  const partlyNumbers = rows
    .slice(0, typical + 1)
    .flatMap((row, at) =>
      hasContent(row) && row.some(isNumber) ? [{ at, names: tidyNames(row, delimiter) }] : [],
    );
  const namingPosition = wordRows.filter(({ names }) => namesPosition(names));
  return (
    namingPosition.find(fits) ??
    recut.findLast((each) => fits(each) && namesPosition(each.names)) ??
    partlyNumbers.find(
      (each) => fits(each) && 2 * countNumbers(each.names) < each.names.length && namesPosition(each.names),
    ) ??
    namingPosition.findLast(({ at }) => at < typical) ??
    wordRows.find(
      ({ at, names }) =>
        at <= typical &&
        names.length >= least &&
        2 * names.filter((name) => name && isMissing(name)).length < names.length &&
        (fits({ names }) || (at === typical - 1 && delimiter !== ' ')),
    )
  );
}

function tidyNames(row: Row, delimiter: string): string[] {
  const names: string[] = [];
  for (const cell of row.slice(0, filledWidth(row))) {
    // Between spaces, the unit of x (m) was cut from its name.
    if (delimiter === ' ' && names.length > 0 && BRACKETED.test(cell)) names[names.length - 1] += ` ${cell}`;
    else names.push(cell.trim());
  }
  return names;
}

/** A header need not have the delimiter of the rows, least of all in a comment. These are the ways to cut it. */
function cutAgain(row: Row, delimiter: string): string[][] {
  const text = row
    .join(delimiter)
    .replace(delimiter === '\t' ? /^\s*(?:#+|\/\/|%) */ : COMMENT_MARK, '')
    .replace(/^(columns|fields|format):\s*/i, '');
  return [
    tidyNames(text.trim().split(/\s+/), ' '),
    tidyNames(text.split(/[,;]/), ','),
    tidyNames(text.split(delimiter), delimiter),
  ];
}

/** R writes a name for each row, and none for that column. */
function lacksIndexName(names: Row, body: readonly Row[]): boolean {
  return (
    body.length > 1 &&
    body.every(
      (row, i) =>
        row.length === names.length + 1 && filledWidth(row) === row.length && row[0] === String(i + 1),
    )
  );
}

/** A further row of names or units has words where the rows below have numbers. */
function describesColumns(row: Row, holdsNumbers: readonly boolean[]): boolean {
  // Dashes stand for no unit, or rule off the names.
  if (row.every((cell) => /^\s*(:?-+:?\s*)?$/.test(cell))) return true;
  const cells = row.filter((_, column) => holdsNumbers[column]).map((cell) => cell.trim());
  const isWord = (cell: string): boolean =>
    /^[([]?(\p{L}|[°%])/u.test(cell) && !isMissing(cell) && !/^inf/i.test(cell);
  return (
    hasContent(row) &&
    cells.some(isWord) &&
    cells.every((cell) => isWord(cell) || /^(-?|[([].*|1\/.*)$/.test(cell))
  );
}

/** With no header, a row with faults may stand above the first good one, and must not pass for a title. */
function startsLikeData(row: Row, shape: RowShape): boolean {
  if (hasCommentMark(row[0])) return !/\p{Ll}/u.test(row[0]) && classifyMarked(row, shape) === 'row';
  const isValue = (cell: string): boolean => isNumber(cell) || (cell !== '' && isMissing(cell));
  return (
    row.length >= shape.width &&
    2 * row.filter(isValue).length >= row.length - 1 &&
    filledWidth(row) > 1 &&
    row.some(isValue)
  );
}
