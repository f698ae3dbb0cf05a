import { bisector } from 'd3-array';
import type { Cell } from './column-block.ts';

// Keys of the columns whose role the format fixes. They start with a null, so no name in a file can clash with them.
export const ID = '\0id';
export const TIME = '\0time';
export const AXES = ['\0x', '\0y', '\0z'] as const;
export const [X, Y, Z] = AXES;

export const MOST_COLUMNS = 256;

export function unnamedKey(index: number): string {
  return `\0${index}`;
}

export function isNamed(key: string): boolean {
  return !key.startsWith('\0');
}

export type Place = (row: number) => string;

const byFirstRow = bisector(({ first }: { first: number }) => first);

/** Rows whose set of columns grows as they are read. */
export class Rows {
  readonly columns = new Map<string, Cell[]>();
  length = 0;
  /** Whether a column was dropped because there were too many. */
  isFull = false;
  private readonly runs: { first: number; place: Place }[] = [];

  /** Says where the rows from here on are, counting them from 0. */
  from(place: Place): this {
    this.runs.push({ first: this.length, place });
    return this;
  }

  place(row: number): string {
    // Each row can be a run of its own, and each can be asked for, so this must not be a linear search.
    const run = this.runs[byFirstRow.right(this.runs, row) - 1];
    return run?.place(row - run.first) ?? 'the start';
  }

  column(key: string): Cell[] {
    let column = this.columns.get(key);
    if (column) return column;
    column = [];
    if (this.columns.size < MOST_COLUMNS || !isNamed(key)) this.columns.set(key, column);
    else this.isFull = true;
    return column;
  }

  /** Sets a cell in the current row. */
  set(key: string, cell: Cell): void {
    this.column(key)[this.length] = cell;
  }

  endRow(): void {
    this.length++;
  }

  /** Each added row also gets the `constants` that it has no column for. */
  append(rows: Rows, constants: Iterable<readonly [string, Cell]>): void {
    const first = this.from((row) => rows.place(row)).length;
    for (const [key, cell] of constants) {
      const column = this.column(key);
      for (let row = 0; row < rows.length; row++) column[first + row] = cell;
    }
    for (const [key, cells] of rows.columns) {
      const column = this.column(key);
      for (let row = 0; row < rows.length; row++) column[first + row] = cells[row];
    }
    this.length += rows.length;
    this.isFull ||= rows.isFull;
  }
}
