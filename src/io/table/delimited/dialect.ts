import { isNumber } from '../numbers.ts';
import { CellSplitter, type Dialect } from './cell-splitter.ts';
import { hasCommentMark } from './comments.ts';

/** In a tie the first wins. */
const DELIMITERS = ['\t', ';', '|', ' ', ','];
const SAMPLE_LINES = 200;

/** The delimiter that makes the most numbers of the first rows, with the least left over. */
export function detectDelimiter(text: string): Dialect {
  const lines = text.split('\n').filter((line) => line.trim() && !/^\s*(#\s|\/\/)/.test(line));
  const sample = `${lines.slice(0, SAMPLE_LINES).join('\n')}\n`;
  const cuts = DELIMITERS.map((delimiter) => new CellSplitter({ delimiter }).cut(sample).rows);
  const scores = cuts.map((rows) => rows.reduce((sum, row) => sum + scoreRow(row), 0));
  // Names and dates have numbers between their spaces, as Bus 12 has, so spaces give way to a delimiter that works.
  const spaces = DELIMITERS.indexOf(' ');
  const least = Math.max(1, 0.9 * countFull(cuts[spaces]));
  if (cuts.some((rows, i) => i !== spaces && countFull(rows) >= least && !leavesNumbersUncut(rows)))
    scores[spaces] = 0;
  const best = scores.indexOf(Math.max(...scores));
  if (scores[best] === 0) return { delimiter: mostFrequent(sample) };
  const delimiter = DELIMITERS[best];
  return { delimiter, isPadded: delimiter === '\t' && isPadded(cuts[best]) };
}

function scoreRow(row: readonly string[]): number {
  // Cut at its spaces, 1, 2, 3 would pass for numbers with decimal commas.
  const numbers = row.filter((cell) => isNumber(cell) && !cell.endsWith(',')).length;
  return numbers < 2 ? 0 : numbers ** 2 / row.filter(Boolean).length;
}

function countFull(rows: readonly string[][]): number {
  return rows.filter((row) => scoreRow(row) > 0).length;
}

/** Whether a delimiter leaves two numbers in one cell, as a comma does in `1,5 2,5`. */
function leavesNumbersUncut(rows: readonly string[][]): boolean {
  const isUncut = (cell: string): boolean => {
    const words = cell.trim().split(/\s+/);
    return words.length > 1 && isNumber(words[0]) && isNumber(words[words.length - 1]);
  };
  return rows.some((row) => scoreRow(row) > 0 && row.some(isUncut));
}

/** For text with no numbers. Spaces are found inside cells too, so they come last. */
function mostFrequent(sample: string): string {
  const counts = DELIMITERS.map((delimiter) => (delimiter === ' ' ? 1.5 : sample.split(delimiter).length));
  return DELIMITERS[counts.indexOf(Math.max(...counts))];
}

/** Empty cells are padding if they move from row to row, and every row has as many others. */
function isPadded(rows: readonly string[][]): boolean {
  const full = rows.filter((row) => !hasCommentMark(row[0]) && row.filter(Boolean).length > 1);
  const counts = new Set(full.map((row) => row.filter(Boolean).length));
  const gaps = new Set(
    full.map((row) =>
      row
        .map((cell) => (cell ? 'x' : ' '))
        .join('')
        .trimEnd(),
    ),
  );
  return counts.size === 1 && gaps.size > 1;
}
