// Reads CSV and similar text, a piece at a time. The first lines settle how all the rest are read.
import type { FileSource } from '../../file-source.ts';
import { lineError } from '../errors.ts';
import type { Batch, Table, TableOptions } from '../table.ts';
import { BodyReader } from './body.ts';
import { CellSplitter, type SplitRows } from './cell-splitter.ts';
import { type Body, DecimalMarks } from './decimals.ts';
import { detectDelimiter } from './dialect.ts';
import { findHeader } from './header.ts';
import { type Lines, LONGEST_LINE, readLines } from './lines.ts';

/** How much is read before anything is settled: enough to get past the comments, but not for long. */
const LEAST_START = { rows: 50, characters: 30_000 };
const MOST_START = { lines: 10_000, characters: 500_000 };

const FORMATS: Record<string, string> = { '\t': 'TSV', ' ': 'text in columns' };

export async function openDelimited(source: FileSource, options: TableOptions): Promise<Table> {
  if (source.startText.includes('\0')) {
    throw new SyntaxError(
      'This is a binary file, or UTF-16 with no byte-order mark. Save it as CSV, in UTF-8.',
    );
  }
  const lines = readLines(source);
  const start = await readStart(lines);
  const dialect = detectDelimiter(start.text);
  const startRows = new CellSplitter(dialect).cut(start.text);
  const header = findHeader(startRows.rows, dialect.delimiter);
  if (header.names.length === 0 && !start.isWhole && !startRows.rest) {
    throw new SyntaxError('The first thousands of lines hold no row of a table.');
  }
  const splitter = new CellSplitter(dialect, header.shape.width);
  const reader = new BodyReader(header, dialect.delimiter, options.skipsBadRows);
  const notClosed = (): Error => lineError(reader.nextLine, 'a quotation mark is not closed.');
  const readBody = (rows: SplitRows, isLast: boolean): ReturnType<BodyReader['read']> => {
    const body = reader.read(rows);
    if (rows.rest.length > (isLast ? 0 : LONGEST_LINE)) throw notClosed();
    return body;
  };
  const headBody = readBody(startRows, start.isWhole);
  if (headBody.rows.length === 0 && startRows.rest) throw notClosed();
  const marks = new DecimalMarks(headBody, dialect.delimiter, options.decimal);
  const head = createBatch(headBody, start.done, marks);

  return {
    format: FORMATS[dialect.delimiter] ?? 'CSV',
    isDelimited: true,
    names: header.names,
    units: header.units,
    head,
    remarks: reader.remarks,
    get notes() {
      return reader.notes;
    },
    decimalAmbiguity: (columns) => marks.ambiguity(columns),
    async *batches() {
      yield head;
      let { rest } = startRows;
      for await (const { text, count, done } of lines) {
        const rows = splitter.cut(rest + text, count);
        rest = rows.rest;
        yield createBatch(readBody(rows, false), done, marks);
      }
      if (rest) throw notClosed();
    },
  };
}

async function readStart(lines: AsyncGenerator<Lines>): Promise<Lines & { isWhole: boolean }> {
  let [text, rowCount, lineCount] = ['', 0, 0];
  for (;;) {
    const next = await lines.next();
    if (next.done) return { text, count: lineCount, done: 1, isWhole: true };
    text += next.value.text;
    rowCount += next.value.text.match(/^[ \t]*[^\s#/%]/gm)?.length ?? 0;
    lineCount += next.value.count;
    const isEnough = text.length >= LEAST_START.characters && rowCount >= LEAST_START.rows;
    const isFull = text.length >= MOST_START.characters || lineCount >= MOST_START.lines;
    if (isEnough || isFull) return { text, count: lineCount, done: next.value.done, isWhole: false };
  }
}

function createBatch(body: Body & { breaks: number[] }, done: number, marks: DecimalMarks): Batch {
  const { rows, breaks } = body;
  return {
    length: rows.length,
    breaks,
    done,
    numbers: (column) => marks.read(body, column),
    texts: (column) => rows.map((row) => row[column].trim()),
    place: (row) => `line ${body.line(row)}`,
  };
}
