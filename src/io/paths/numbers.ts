import { FURTHEST } from '../../curves/path.ts';
import { quote } from '../../model/params.ts';

export interface Cell {
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

const WITH_POINT = /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[, ]\d{3})+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const WITH_COMMA = /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[. ]\d{3})+)(?:,\d*)?|,\d+)(?:e[+-]?\d+)?$/i;

export function isNumber(text: string): boolean {
  return WITH_POINT.test(text) || WITH_COMMA.test(text);
}

function cellError({ line, column }: Cell, problem: string): Error {
  return new SyntaxError(`Line ${line}, column ${column + 1}: ${problem}`);
}

/** Reads all the cells with one decimal mark, which they must settle between them. */
export function parseNumbers(cells: readonly Cell[], delimiter: string): number[] {
  const bad = cells.find(({ text }) => !isNumber(text));
  if (bad) throw cellError(bad, bad.text ? `${quote(bad.text)} is not a number.` : 'the cell is empty.');

  const needsComma = cells.find(({ text }) => !WITH_POINT.test(text));
  const needsPoint = cells.find(({ text }) => !WITH_COMMA.test(text));
  if (needsComma && needsPoint) {
    throw cellError(
      needsComma,
      `${quote(needsComma.text)} has a decimal comma, but ${quote(needsPoint.text)} on line ${needsPoint.line} has a point.`,
    );
  }
  // Where nothing settles it, 1,234 has a decimal comma only between semicolons. There 1.234 is in doubt
  // if it stands among whole numbers; anywhere else it has a decimal point.
  const isSettled = needsComma || needsPoint;
  const marked = (mark: string): Cell | undefined =>
    isSettled ? undefined : cells.find(({ text }) => text.includes(mark));
  const hasWholeNumbers = cells.some(({ text }) => !text.includes('.'));
  const doubtful = delimiter === ';' ? hasWholeNumbers && marked('.') : marked(',');
  if (doubtful) {
    throw cellError(
      doubtful,
      `the ${delimiter === ';' ? 'point' : 'comma'} in ${quote(doubtful.text)} could mark decimals or thousands. Save the file with commas between cells, decimal points and no thousands marks.`,
    );
  }

  const hasComma = Boolean(needsComma ?? marked(','));
  return cells.map((cell) => {
    const value = Number(
      hasComma ? cell.text.replace(/[. ]/g, '').replace(',', '.') : cell.text.replace(/[, ]/g, ''),
    );
    if (!(Math.abs(value) <= FURTHEST)) throw cellError(cell, `${quote(cell.text)} is beyond ±1e12.`);
    return value;
  });
}
