import { DECIMAL } from '../../../model/parse-value.ts';
import type { Batch } from '../table.ts';

export type Cell = number | bigint | string | boolean | null | undefined;

export const HEAD_ROWS = 1000;
export const BATCH_ROWS = 16384;

/** Some rows, stored by column. */
export interface ColumnBlock {
  readonly length: number;
  column(index: number): ArrayLike<Cell>;
  place(row: number): string;
}

export function cellNumber(cell: Cell): number {
  if (typeof cell === 'number') return Number.isFinite(cell) ? cell : Number.NaN;
  if (typeof cell === 'bigint') return Number(cell);
  return typeof cell === 'string' && DECIMAL.test(cell.trim()) ? cellNumber(Number(cell)) : Number.NaN;
}

export function cellText(cell: Cell): string {
  return cell === null || cell === undefined || Number.isNaN(cell) ? '' : String(cell).trim();
}

/** At most `most` rows, from `first` on. */
export function sliceBatch(cells: ColumnBlock, first: number, most: number, done: number): Batch {
  const length = Math.min(most, cells.length - first);
  return {
    length,
    breaks: [],
    done,
    numbers(index) {
      const column = cells.column(index);
      const numbers = new Float64Array(length);
      for (let row = 0; row < length; row++) numbers[row] = cellNumber(column[first + row]);
      return numbers;
    },
    texts(index) {
      const column = cells.column(index);
      const texts = new Array<string>(length);
      for (let row = 0; row < length; row++) texts[row] = cellText(column[first + row]);
      return texts;
    },
    place: (row) => cells.place(first + row),
  };
}

/** The share that is done goes from `before` to `after` over these rows. */
export function* splitBatches(cells: ColumnBlock, before: number, after: number): Iterable<Batch> {
  for (let first = 0; first < cells.length; first += BATCH_ROWS) {
    const share = Math.min(1, (first + BATCH_ROWS) / cells.length);
    yield sliceBatch(cells, first, BATCH_ROWS, after - (after - before) * (1 - share));
  }
}
