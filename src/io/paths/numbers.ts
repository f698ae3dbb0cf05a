import { quote } from '../../engine/params.ts';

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

export function cellError({ line, column }: Cell, problem: string): Error {
  return new SyntaxError(`Line ${line}, column ${column + 1}: ${problem}`);
}

/** Reads all the cells with one decimal mark, which they must settle between them. */
export function numbersOf(cells: readonly Cell[], delimiter: string): number[] {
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
  // Where nothing settles it, 1.234 has a decimal point, and 1,234 a decimal comma only between semicolons.
  const unsettled = needsComma || needsPoint ? undefined : cells.find(({ text }) => text.includes(','));
  if (unsettled && delimiter !== ';') {
    throw cellError(
      unsettled,
      `the comma in ${quote(unsettled.text)} could mark decimals or thousands. Save the file with decimal points and no thousands marks.`,
    );
  }

  const hasComma = Boolean(needsComma ?? unsettled);
  return cells.map((cell) => {
    const value = Number(
      hasComma ? cell.text.replace(/[. ]/g, '').replace(',', '.') : cell.text.replace(/[, ]/g, ''),
    );
    if (!(Math.abs(value) <= 1e12)) throw cellError(cell, `${quote(cell.text)} is beyond ±1e12.`);
    return value;
  });
}
