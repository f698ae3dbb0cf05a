import Papa from 'papaparse';
import { MOST_POINTS } from '../../curves/path.ts';
import { formatNumber } from '../../engine/params.ts';
import { isNumber } from './numbers.ts';

export interface Row {
  readonly line: number;
  /** Trimmed, with no empty ones at the end. A comment's first cell has lost its mark. */
  readonly cells: readonly string[];
  readonly isComment: boolean;
}

/** Any run of white space. */
export const SPACES = ' ';

const DELIMITERS = ['\t', ';', '|', SPACES, ','];
const SAMPLE_ROWS = 200;
/** Room for titles, comments and the repeats that close a loop. */
const SPARE_ROWS = 1000;
/** A spreadsheet's errors start with # too, and must not pass for comments. */
const COMMENT = /^(?:\/\/|#(?!N\/?[AV]\b|[A-Z/0]+[!?]|##+$))\s*/;

/** The delimiter that makes the most numbers of the first rows, with the least left over. */
export function delimiterOf(text: string): string {
  const sample = text.slice(0, 100_000);
  const scores = DELIMITERS.map((delimiter) =>
    rowsOf(sample, delimiter, SAMPLE_ROWS).reduce((score, { cells, isComment }) => {
      const numbers = cells.filter(isNumber).length;
      return isComment || numbers < 2 ? score : score + numbers ** 2 / cells.filter(Boolean).length;
    }, 0),
  );
  return DELIMITERS[scores.indexOf(Math.max(...scores))];
}

/** The rows that hold anything. Given `most` it stops there; otherwise too many is an error. */
export function rowsOf(text: string, delimiter: string, most?: number): Row[] {
  const tidy = text
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u2212', '-')
    .replace(/[\u00a0\u202f]/g, ' ');
  const source = delimiter === SPACES ? tidy.replace(/[ \t]+/g, SPACES).replace(/^ /gm, '') : tidy;
  const rows: Row[] = [];
  let [line, cursor] = [1, 0];
  Papa.parse<string[]>(source, {
    delimiter,
    newline: '\n',
    fastMode: false,
    step({ data, meta, errors }, parser) {
      const cells = data.map((cell) => cell.trim());
      while (cells.at(-1) === '') cells.pop();
      const isComment = COMMENT.test(cells[0] ?? '');
      if (isComment) cells[0] = cells[0].replace(COMMENT, '');
      if (isComment && delimiter === SPACES && !cells[0]) cells.shift();
      if (errors.length > 0 && !most) throw new SyntaxError(`Line ${line}: a quotation mark is not closed.`);
      if (cells.length > 0) rows.push({ line, cells, isComment });
      for (; cursor < meta.cursor; cursor++) if (source[cursor] === '\n') line++;
      if (rows.length === most) parser.abort();
      if (rows.length > MOST_POINTS + SPARE_ROWS) {
        throw new RangeError(
          `A path can have at most ${formatNumber(MOST_POINTS)} points, and this file has more.`,
        );
      }
    },
  });
  return rows;
}
