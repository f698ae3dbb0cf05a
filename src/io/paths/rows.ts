import Papa from 'papaparse';
import { MOST_POINTS } from '../../curves/path.ts';
import { formatNumber } from '../../model/params.ts';
import { isNumber } from './numbers.ts';

export interface Row {
  readonly line: number;
  /** Trimmed, with no empty ones at the end. A comment's first cell has lost its mark. */
  readonly cells: readonly string[];
  /** What started the comment, with any space after it. Empty in other rows. */
  readonly mark: string;
}

export function lineError({ line }: Pick<Row, 'line'>, problem: string): Error {
  return new SyntaxError(`Line ${line}: ${problem}`);
}

/** Any run of white space. */
export const SPACES = ' ';

const DELIMITERS = ['\t', ';', '|', SPACES, ','];
const SAMPLE_ROWS = 200;
/** Room for titles, comments and the repeats that close a loop. */
const SPARE_ROWS = 1000;
/** With empty ones. */
const MOST_LINES = 4 * MOST_POINTS;
/** Not with `.`, which also stops at Unicode's separators, where a row goes on. */
const LONG_LINE = /(?:^|[\r\n])[^\r\n]{100001}/;
/** A spreadsheet's errors, and colours, start with # too, and must not pass for comments. */
const COMMENT = /^(?:\/\/|#(?!N\/?[AV]\b|[A-Z/0]+[!?]|##+$|[\da-fA-F]{6}$))\s*/;

/** The delimiter that makes the most numbers of the first rows, with the least left over. */
export function detectDelimiter(text: string): string {
  const sample = text.slice(0, 100_000);
  const scores = DELIMITERS.map((delimiter) =>
    splitRows(sample, delimiter, SAMPLE_ROWS).reduce((score, { cells, mark }) => {
      const numbers = cells.filter(isNumber).length;
      return mark.length > 1 || numbers < 2 ? score : score + numbers ** 2 / cells.filter(Boolean).length;
    }, 0),
  );
  return DELIMITERS[scores.indexOf(Math.max(...scores))];
}

/** The rows that hold anything. Given `most` it stops there; otherwise too many is an error. */
export function splitRows(text: string, delimiter: string, most?: number): Row[] {
  if (LONG_LINE.test(text))
    throw new RangeError('A line can have at most 100,000 characters. Give each point a row.');
  const source = tidied(text, delimiter);
  const rows: Row[] = [];
  let [line, cursor] = [1, 0];
  Papa.parse<string[]>(source, {
    delimiter,
    newline: '\n',
    fastMode: false,
    step({ data, meta, errors }, parser) {
      const cells = data.map((cell) => cell.trim());
      while (cells.at(-1) === '') cells.pop();
      const [mark = ''] = COMMENT.exec(cells[0] ?? '') ?? [];
      if (mark) cells[0] = cells[0].slice(mark.length);
      const wasSpaced = mark && delimiter === SPACES && !cells[0] && cells.shift() === '';
      if (errors.length > 0 && !most) throw lineError({ line }, 'a quotation mark is not closed.');
      if (cells.length > 0) rows.push({ line, cells, mark: wasSpaced ? mark + SPACES : mark });
      for (; cursor < meta.cursor; cursor++) if (source[cursor] === '\n') line++;
      if (rows.length === most) parser.abort();
      if (rows.length > MOST_POINTS + SPARE_ROWS || line > MOST_LINES) {
        throw new RangeError(
          `A path can have at most ${formatNumber(MOST_POINTS)} points, and this file has more rows.`,
        );
      }
    },
  });
  return rows;
}

function tidied(text: string, delimiter: string): string {
  const tidy = text
    .replace(/\r\n?/g, '\n')
    .replace(/[\u2212\u2013](?=[\d.,])/g, '-')
    // Fixed spaces, and full-width digits, brackets, signs and points.
    .replace(/[\u00a0\u202f\uff08\uff09\uff0d\uff0e\uff10-\uff19]/g, (character) =>
      character.normalize('NFKC'),
    )
    // A lone quotation mark in a comment would swallow the rows after it.
    .replace(/^[ \t]*(?:#|\/\/).*$/gm, (line) =>
      line.split('"').length % 2 ? line : line.replaceAll('"', ''),
    );
  if (delimiter !== SPACES) return tidy;
  // A unit stays with its name, as in x (m).
  return tidy.replace(/[ \t]+/g, SPACES).replace(/^ |(?<=[a-z]) (?=[([][a-z]+[)\]])/gim, '');
}
