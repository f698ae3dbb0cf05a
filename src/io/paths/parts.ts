import { quote } from '../../model/params.ts';
import { findLayout, flat, type Layout, namesAxes, yUp, zUp } from './columns.ts';
import { isNumber } from './numbers.ts';
import { lineError, type Row } from './rows.ts';

/** The rows that are points, and how to read them. */
interface Parts {
  readonly data: readonly Row[];
  readonly layout: Layout;
}

interface TableOrigin {
  /** The file's, or empty. */
  readonly name: string;
  readonly isSpaced: boolean;
}

const UNITS = /^[([]?(m|mm|cm|km|ft|in|-|)[)\]]?$/i;
const MISSING = /^(nan|n\/?a|null|none|undefined|-?inf(inity)?|#.*[!?A]|\W*)$/i;
const PROJECT_FIRST = 'Latitude and longitude must first be projected to metres.';

const numberCount = ({ cells }: Row): number => cells.filter(isNumber).length;

/** Whatever the delimiter, since a stray row may have another. */
const rowWords = ({ cells }: Row): string[] =>
  cells
    .join(' ')
    .split(/[\s,;|]+/)
    .filter(Boolean);

/** Parts the points from the titles above them. */
export function splitTable(rows: readonly Row[], source: TableOrigin): Parts {
  const live = rows.filter(({ mark }) => !mark);
  const firstFull = live.find((row) => numberCount(row) >= 2);
  // Rows that all start with # are for `refuseDoubtfulRows`, which needs the header.
  const model = firstFull ?? rows.find((row) => row.mark === '#' && numberCount(row) >= 2);
  const isHeader = ({ cells, mark, line }: Row): boolean =>
    namesAxes(cells) &&
    (!mark || (line < (firstFull?.line ?? 0) && cells.length === firstFull?.cells.length));
  const header = model && rows.slice(0, 1000).find(isHeader);
  if (header) return underHeader(live, header, model);
  if (!firstFull)
    throw new SyntaxError('No points were found. Each row needs two or three numbers: x, y and z.');

  const geographic = rows
    .slice(0, rows.indexOf(firstFull))
    .find((row) =>
      [/^lat(itude)?(\b|_)/i, /^(lon|lng|long|longitude)(\b|_)/i].every((name) =>
        rowWords(row).some((word) => name.test(word)),
      ),
    );
  if (geographic) throw lineError(geographic, PROJECT_FIRST);
  if (isCourseTrack(live, source)) return unnamed(live.slice(1), zUp);

  // A row above the first full one is a title, unless it is as wide or starts like a point.
  const suspect = live.slice(0, live.indexOf(firstFull)).find((row) => {
    const words = rowWords(row);
    const isNumeric = isNumber(words[0] ?? '') && 2 * words.filter(isNumber).length >= words.length;
    return isNumeric || row.cells.filter(Boolean).length === firstFull.cells.length;
  });
  if (suspect && !rowWords(suspect).some(isNumber)) {
    throw lineError(
      suspect,
      `the columns ${suspect.cells.map(quote).join(', ').slice(0, 200)} are not known. Name them x, y and z.`,
    );
  }
  return unnamed(live.slice(live.indexOf(suspect ?? firstFull)), yUp);
}

function underHeader(live: readonly Row[], header: Row, model: Row): Parts {
  const stray = live.find(
    (row) => row.line < header.line && rowWords(row).length >= 2 && numberCount(row) === row.cells.length,
  );
  if (stray) throw lineError(stray, `there are points above the column names on line ${header.line}.`);
  const after = live.filter(({ line }) => line > header.line);
  const units = after[0]?.cells.every((cell) => UNITS.test(cell)) ? after[0].cells : undefined;
  const data = units ? after.slice(1) : after;
  const wide = data.find(({ cells }) => cells.length > header.cells.length);
  if (wide) throw raggedError(wide, header);
  const names = header.cells.map((cell, column) => {
    const unit = units?.[column]?.replace(/\W/g, '');
    return unit && !/[)\]]$/.test(cell) ? `${cell} (${unit})` : cell;
  });
  const { cells } = data[0] ?? model;
  return {
    data,
    layout: findLayout(names, (column) => isNumber(cells[column] ?? ''), `Line ${header.line}`),
  };
}

/** Its first line is a count and a type. The count is often wrong, so the rows decide. */
function isCourseTrack([first, second, ...rest]: readonly Row[], { name, isSpaced }: TableOrigin): boolean {
  if (!second || first.cells.length > 2 || second.cells.length !== 3) return false;
  const [count, type = '0'] = first.cells;
  if (!/^\d+$/.test(count) || !/^\d+$/.test(type)) return false;
  if (/\.sp$/i.test(name)) return true;
  // Otherwise it could be a point that has lost a cell.
  const isCount = Number(count) === rest.length + 1 || (!name && Number(count) > 1 && Number(type) <= 2);
  return isSpaced && first.cells.length === 2 && isCount;
}

function unnamed(data: readonly Row[], standUp: Layout['toPoint']): Parts {
  const [first, ...others] = data;
  const ragged = others.find(({ cells }) => cells.length !== first.cells.length);
  if (ragged) throw raggedError(ragged, first);
  if (
    /^xyz?$/i.test(
      data
        .slice(0, 4)
        .map(({ cells }) => cells[0])
        .join(''),
    )
  ) {
    throw lineError(first, 'the points run across the page. Transpose them, so that each has a row.');
  }
  const isNumbering = /^0 1( 2)?$/.test(first.cells.join(' '));
  if (
    isNumbering &&
    others.length > 0 &&
    others.every(({ cells }) => cells.every((cell) => cell.includes('.')))
  ) {
    throw lineError(
      first,
      'this could be a point or the numbers of the columns. Start with a line that names x, y and z.',
    );
  }

  const columnsWhere = (test: (cell: string) => boolean): number[] =>
    [...first.cells.keys()].filter((column) => data.some(({ cells }) => test(cells[column])));
  // A column of labels is passed over. One that is only like numbers, as 10m and $5 are, is a fault.
  const numeric = columnsWhere((cell) => /^\P{L}*\d/u.test(cell) && !/^#[\da-f]{6}$/i.test(cell));
  const filled = new Set(columnsWhere((cell) => !MISSING.test(cell) || /[^\P{L}a-z]/iu.test(cell)));
  const [written = 0] = columnsWhere(Boolean);
  // A column of nothing but gaps is a fault too, where it could be the third.
  const columns =
    numeric.length === 2
      ? [...first.cells.keys()].filter(
          (column) => numeric.includes(column) || (column >= written && !filled.has(column)),
        )
      : numeric;
  if (numeric.length > 3) {
    throw lineError(
      first,
      `there are ${numeric.length} columns of numbers. Add a first line that names x, y and z.`,
    );
  }
  return { data, layout: { columns, toPoint: columns.length === 2 ? flat : standUp } };
}

function raggedError(row: Row, model: Row): Error {
  return lineError(
    row,
    `${quote(row.cells.join(' '))} has ${row.cells.length} cells, but line ${model.line} has ${model.cells.length}.`,
  );
}
