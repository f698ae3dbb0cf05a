import type { FileSource } from '../../file-source.ts';

export const LONGEST_LINE = 100_000;

/** Whole lines, each ending in `\n`. */
export interface Lines {
  readonly text: string;
  readonly count: number;
  /** The share of the file that has been read. */
  readonly done: number;
}

/** Cuts the text again, at the ends of lines. */
export async function* readLines(source: FileSource): AsyncGenerator<Lines> {
  let rest = '';
  let line = 1;
  const take = (text: string, done: number): Lines => {
    const count = countLines(text);
    line += count;
    return { text, count, done };
  };
  for await (const piece of source.text()) {
    const text = rest + piece.text;
    // Pieces are shorter than the limit, so only a line that began in an earlier one can pass it.
    if (text.length > LONGEST_LINE && !/[\r\n]/.test(text.slice(0, LONGEST_LINE + 1))) {
      throw new RangeError(
        `Line ${line}: a line can have at most 100,000 characters. Give each point a row.`,
      );
    }
    // A last \r may be half of \r\n.
    const end = text.lastIndexOf('\n') + 1 || text.slice(0, -2).lastIndexOf('\r') + 1;
    rest = text.slice(end);
    if (end > 0) yield take(tidy(text.slice(0, end)), piece.done);
  }
  if (rest) yield take(tidy(rest).replace(/\n?$/, '\n'), 1);
}

export function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

function tidy(text: string): string {
  // Files that were joined end to end each bring a byte-order mark.
  const plain = text.replaceAll('\ufeff', '');
  // Python on Windows writes \r\r\n if it is not told otherwise.
  return plain.includes('\r') ? plain.replace(/\r\r?\n|\r/g, '\n') : plain;
}
