// Cuts lines into cells, with uDSV. uDSV assumes that every row is whole and correctly quoted, so other rows are repaired first.
import { initParser, type Parser, type Schema } from 'udsv';
import { countLines } from './lines.ts';

export interface Dialect {
  /** A space stands for any run of white space. */
  readonly delimiter: string;
  /** Whether several tabs count as one, as in columns that were lined up by eye. */
  readonly isPadded?: boolean;
}

export interface SplitRows {
  /** An empty line is a row of one empty cell. */
  readonly rows: string[][];
  /** Each row's line, counted from 0, unless each line is a row. */
  readonly lines?: number[];
  readonly lineCount: number;
  /** The lines from a quotation mark that is not closed yet. */
  readonly rest: string;
}

export class CellSplitter {
  readonly #dialect: Dialect;
  readonly #anyWidth: Parser;
  readonly #usualWidth?: Parser;
  readonly #row: RegExp;
  readonly #openRow: RegExp;

  /** Rows are cut faster if they have `width` cells. */
  constructor(dialect: Dialect, width = 0) {
    const { delimiter } = dialect;
    const createParser = (encl: string, cols: unknown[], trim: boolean): Parser =>
      initParser({ col: delimiter, row: '\n', encl, esc: encl, trim, cols, skip: 0 } as Schema);
    this.#dialect = dialect;
    this.#anyWidth = createParser('"', [], true);
    if (width > 1) this.#usualWidth = createParser('', Array(width), false);

    const pad = delimiter === ' ' ? '' : ' *';
    const opened = `${pad}"[^"]*(?:""[^"]*)*`;
    const cell = `(?:${opened}"${pad}|(?!${pad}")[^${delimiter}\\n]*)`;
    this.#row = new RegExp(`(?:${cell}[${delimiter}])*${cell}\\n`, 'y');
    this.#openRow = new RegExp(`(?:${cell}[${delimiter}])*${opened}$`, 'y');
  }

  /** `lines` ends in a newline. Its `lineCount` matters only if it has no quotation mark. */
  cut(lines: string, lineCount = countLines(lines)): SplitRows {
    const text = this.#withoutPadding(lines);
    if (text.includes('"')) return this.#cutQuoted(text);
    const rows = this.#cutRegular(text, lineCount) ?? this.#cutRows(text.split('\n', lineCount));
    return { rows, lineCount, rest: '' };
  }

  #withoutPadding(text: string): string {
    const { delimiter, isPadded } = this.#dialect;
    if (delimiter === ' ') return text.replace(/[ \t]{2,}|\t/g, ' ').replace(/^ | $/gm, '');
    return isPadded ? text.replace(/\t+/g, '\t').replace(/^\t|\t$/gm, '') : text;
  }

  /** Gives nothing unless every line has the usual number of cells. */
  #cutRegular(text: string, lineCount: number): string[][] | undefined {
    if (!this.#usualWidth || text.includes('\n\n')) return undefined;
    const { delimiter } = this.#dialect;
    const last = this.#usualWidth.schema.cols.length - 1;
    const rows: string[][] = [];
    let hasLongRow = false;
    // A short row takes cells from the next line, so there must always be one.
    this.#usualWidth.stringArrs<string[]>(`${text}${delimiter.repeat(last)}\n`, (row) => {
      rows.push(row);
      hasLongRow ||= row[last].includes(delimiter);
    });
    rows.pop();
    return rows.length === lineCount && !hasLongRow ? rows : undefined;
  }

  #cutRows(texts: readonly string[]): string[][] {
    if (texts.length === 0) return [];
    // With a delimiter after its last cell, a row of any width stops at its own end.
    const end = `${this.#dialect.delimiter}\n`;
    const rows = this.#anyWidth.stringArrs<string[]>(texts.join(end) + end);
    for (const row of rows) row.pop();
    return rows;
  }

  #cutQuoted(text: string): SplitRows {
    const [texts, lines]: [string[], number[]] = [[], []];
    let [at, lineCount] = [0, 0];
    while (at < text.length) {
      const lineEnd = text.indexOf('\n', at) + 1;
      this.#row.lastIndex = this.#openRow.lastIndex = at;
      let end = this.#row.test(text) ? this.#row.lastIndex : 0;
      // A lone quotation mark in a comment must not swallow the rows after it.
      if (end !== lineEnd && /^\s*(#|\/\/)/.test(text.slice(at, lineEnd))) end = 0;
      else if (!end && this.#openRow.test(text)) break;
      lines.push(lineCount);
      texts.push(end ? text.slice(at, end - 1) : this.#escape(text.slice(at, lineEnd - 1)));
      lineCount += end > lineEnd ? countLines(text.slice(at, end)) : 1;
      at = end || lineEnd;
    }
    return { rows: this.#cutRows(texts), lines, lineCount, rest: text.slice(at) };
  }

  /** Quotation marks that do not enclose cells, as in `"Big" hill`, are text. */
  #escape(line: string): string {
    const { delimiter } = this.#dialect;
    return `"${line.replaceAll('"', '""').replaceAll(delimiter, `"${delimiter}"`)}"`;
  }
}
