import { quote } from '../../model/params.ts';
import { describeAt } from '../table/errors.ts';
import { isMissing } from '../table/numbers.ts';
import type { Table } from '../table/table.ts';
import { PathChoiceError } from './errors.ts';

/** Where no header names the axes, they are the two or three columns of numbers. */
export function findUnnamedAxes({ names, head }: Table): number[] {
  const columns = names.map((_, column) => head.texts(column));
  const columnsWhere = (test: (cell: string) => boolean): number[] =>
    [...columns.keys()].filter((column) => columns[column].some(test));
  // A column of labels is passed over. One that is only like numbers, as 10m and $5 are, is a fault.
  const numeric = columnsWhere((cell) => /^\P{L}*\d/u.test(cell) && !/^#[\da-f]{6}$/i.test(cell));
  if (numeric.length < 2)
    throw new SyntaxError('No points were found. Each row needs two or three numbers: x, y and z.');
  if (names.some(Boolean)) {
    throw new PathChoiceError(
      `None of the columns ${names.slice(0, 12).map(quote).join(', ')} is known as x, y or z.`,
    );
  }

  const fault = (problem: string): string => describeAt(head.place(0), problem);
  if (/^xyz?$/i.test(columns[0].slice(0, 4).join(''))) {
    throw new SyntaxError(fault('the points run across the page. Transpose them, so that each has a row.'));
  }
  if (numeric.length > 3)
    throw new PathChoiceError(
      fault(`there are ${numeric.length} columns of numbers, and no header says which are x, y and z.`),
    );
  // pandas numbers the columns that have no names.
  const isNumbering = (cells: readonly string[], column: number): boolean =>
    cells.every((cell, row) => (row === 0 ? cell === String(column) : cell.includes('.')));
  if (head.length > 1 && columns.every(isNumbering)) {
    throw new SyntaxError(
      fault('this could be a point or the numbers of the columns. Start with a line that names x, y and z.'),
    );
  }
  if (numeric.length === 3) return numeric;

  // A column of nothing but gaps is a fault too, where it could be the third.
  const [firstWritten] = columnsWhere(Boolean);
  const filled = new Set(
    columnsWhere((cell) => (!isMissing(cell) && !/^(#|-?inf)/i.test(cell)) || /^#[\da-f]{6}$/i.test(cell)),
  );
  const gaps = [...columns.keys()].find(
    (column) => column >= firstWritten && !filled.has(column) && !numeric.includes(column),
  );
  return gaps === undefined ? numeric : [...numeric, gaps].sort((a, b) => a - b);
}
