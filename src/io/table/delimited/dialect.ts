import { isNumber } from '../numbers.ts';
import { CellCutter, type Dialect } from './cells.ts';
import { hasCommentMark } from './comments.ts';

/** In a tie the first wins. */
const DELIMITERS = ['\t', ';', '|', ' ', ','];
const SAMPLE_LINES = 200;

/** The delimiter that makes the most numbers of the first rows, with the least left over. */
export function detectDelimiter(text: string): Dialect {
  const lines = text.split('\n').filter((line) => line.trim() && !/^\s*(#\s|\/\/)/.test(line));
  const sample = `${lines.slice(0, SAMPLE_LINES).join('\n')}\n`;
  const cuts = DELIMITERS.map((delimiter) => new CellCutter({ delimiter }).cut(sample).rows);
  const scores = cuts.map((rows) => rows.reduce((sum, row) => sum + scoreRow(row), 0));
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
