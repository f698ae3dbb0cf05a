// Sorts the lines below the header into rows, comments, breaks and faults.
import { countOf } from '../../../model/count-of.ts';
import { formatNumber, quote } from '../../../model/params.ts';
import { lineError } from '../errors.ts';
import type { Remark } from '../table.ts';
import type { SplitRows } from './cell-splitter.ts';
import { classifyMarked, hasCommentMark } from './comments.ts';
import type { Body } from './decimals.ts';
import type { Header } from './header.ts';

const MOST_REMARKS = 1000;

export class BodyReader {
  readonly remarks: Remark[] = [];
  readonly #header: Header;
  readonly #delimiter: string;
  readonly #skipsBadRows: boolean;
  /** For each reason to leave lines out, how many, and the first. */
  readonly #leftOut = new Map<string, { count: number; line: number }>();
  #nextLine = 1;
  #hasRows = false;
  #isAfterEmpty = false;

  constructor(header: Header, delimiter: string, skipsBadRows = false) {
    this.#header = header;
    this.#delimiter = delimiter;
    this.#skipsBadRows = skipsBadRows;
  }

  get nextLine(): number {
    return this.#nextLine;
  }

  get notes(): string[] {
    return [...this.#leftOut].map(([reason, { count, line }]) =>
      count === 1
        ? `Line ${line} was left out: ${reason}.`
        : `${formatNumber(count)} lines were left out, from line ${line} on: ${reason}.`,
    );
  }

  /** Takes the rows of the whole file in turn, the header's too. */
  read({ rows: all, lines, lineCount }: SplitRows): Body & { breaks: number[] } {
    const firstLine = this.#nextLine;
    const start = firstLine === 1 ? this.#header.start : 0;
    const lineOf = (i: number): number => firstLine + (lines ? lines[i] : i);
    this.#nextLine += lineCount;
    for (let i = 0; i < start; i++) if (!this.#header.rows.includes(i)) this.#passTitle(all[i], lineOf(i));

    const { names } = this.#header;
    const [rows, kept, breaks]: [string[][], number[], number[]] = [[], [], []];
    for (let i = start; i < all.length; i++) {
      const row = all[i];
      // A quick test for an ordinary row. In ASCII, white space and every comment mark except `/` come before `-`.
      const code = row[0].charCodeAt(0);
      const isPlain = row.length === names.length && code >= 45 && code !== 47 && row[0] !== names[0];
      if (!isPlain && !this.#admit(row, lineOf(i))) continue;
      if (this.#isAfterEmpty && (this.#hasRows || rows.length > 0)) breaks.push(rows.length);
      this.#isAfterEmpty = false;
      rows.push(row);
      kept.push(i);
    }
    this.#hasRows ||= rows.length > 0;
    return { rows, breaks, line: (row) => lineOf(kept[row]) };
  }

  /** Whether this is a row of the table. If so, it is given a cell for each column. */
  #admit(row: string[], line: number): boolean {
    const { names, shape, leastCells } = this.#header;
    const filled = row.findLastIndex((cell) => cell.trim()) + 1;
    // Files that were joined end to end repeat their header.
    if (filled === 0 || (filled === names.length && names.every((name, i) => name === row[i].trim()))) {
      this.#isAfterEmpty = true;
      return false;
    }
    const kind = hasCommentMark(row[0]) ? classifyMarked(row, shape) : 'row';
    if (kind === 'comment') {
      this.#remark(row, line, true);
      return false;
    }
    if (kind === 'either') {
      return this.#refuse(
        line,
        `${quote(row[0])} could be a name or a comment.`,
        'a # at the start could mark a name or a comment',
      );
    }
    if (row.length < leastCells || filled > names.length) {
      const count = Math.max(filled, Math.min(row.length, names.length));
      return this.#refuse(
        line,
        `${quote(row.join(' ').trim())} has ${countOf(count, 'cell')}, but the table has ${names.length} columns.`,
        `the cells do not fit the table's ${names.length} columns`,
      );
    }
    while (row.length < names.length) row.push('');
    row.length = names.length;
    return true;
  }

  #refuse(line: number, problem: string, reason: string): false {
    if (!this.#skipsBadRows) throw lineError(line, problem);
    this.#leaveOut(line, reason);
    return false;
  }

  #passTitle(row: string[], line: number): void {
    if (!row.some((cell) => cell.trim())) return;
    const isComment = hasCommentMark(row[0]);
    this.#remark(row, line, isComment);
    if (!isComment) this.#leaveOut(line, 'text above the table is taken for a title');
  }

  #remark(row: string[], line: number, isComment: boolean): void {
    if (this.remarks.length === MOST_REMARKS) return;
    const cells = row.slice(0, row.findLastIndex((cell) => cell.trim()) + 1);
    // The copy lets go of the text that it was cut from.
    this.remarks.push({ line, text: structuredClone(cells.join(this.#delimiter).trim()), isComment });
  }

  #leaveOut(line: number, reason: string): void {
    const tally = this.#leftOut.get(reason) ?? { count: 0, line };
    tally.count++;
    this.#leftOut.set(reason, tally);
  }
}
