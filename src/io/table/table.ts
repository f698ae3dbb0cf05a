// What every format is read into. Paths and tracks both take their columns from this.

export const ROLES = ['id', 'time', 'x', 'y', 'z', 'longitude', 'latitude'] as const;
export const DECIMAL_MARKS = ['.', ','] as const;
export const DATE_ORDERS = ['day-first', 'month-first', 'year-first'] as const;

/** What a column is used for in a path or a track. */
export type Role = (typeof ROLES)[number];
export type DecimalMark = (typeof DECIMAL_MARKS)[number];
export type DateOrder = (typeof DATE_ORDERS)[number];

export interface TableOptions {
  /** Without it the cells decide, and `decimalAmbiguity` says when they cannot. */
  readonly decimal?: DecimalMark;
  /** Leaves out a row that has too few or too many cells, and says so in `notes`. Otherwise it is an error. */
  readonly skipsBadRows?: boolean;
}

/** A line of text that is not a row. */
export interface Remark {
  readonly line: number;
  readonly text: string;
  /** Otherwise it is a title above the rows. */
  readonly isComment: boolean;
}

/** The rows of one file, which can be gone through once. */
export interface Table {
  /** For the user, such as `CSV` or `GeoJSON`. */
  readonly format: string;
  /** Whether it is CSV or similar text, as a spreadsheet writes. */
  readonly isDelimited?: boolean;
  /** As written, and empty for a column that has no header. */
  readonly names: readonly string[];
  /** Where a header gives them apart from the names. */
  readonly units?: readonly string[];
  /** The columns whose part the format itself settles. */
  readonly roles?: Readonly<Partial<Record<Role, number>>>;
  /** Columns that the format says are dates. Their `numbers` are seconds since 1970. */
  readonly dateColumns?: readonly number[];
  /** The first rows, to guess from and to show. `batches` gives them again. */
  readonly head: Batch;
  /** What was left out and why, in sentences. It is whole once `batches` has ended. */
  readonly notes: readonly string[];
  /** Whether the rows are a loop, if the file says. It is known once `batches` has ended. */
  readonly closed?: boolean;
  /** Whether the up vectors came in a list of their own, as a path's `ups`. */
  readonly hasUpVectorList?: boolean;
  /** The axis that the format says is up. */
  readonly up?: 'y' | 'z';
  /** The first thousand titles and comments. It is whole once `batches` has ended. */
  readonly remarks?: readonly Remark[];
  batches(): AsyncIterable<Batch>;
  /** A sentence, if the numbers read so far from these columns have two readings, as 1,234 has. */
  decimalAmbiguity?(columns: readonly number[]): string | undefined;
}

/** Consecutive rows of a table. */
export interface Batch {
  readonly length: number;
  /** The rows that come straight after an empty one. */
  readonly breaks: readonly number[];
  /** The share of the file that has been read. */
  readonly done: number;
  /** NaN for a cell that is empty or no number. */
  numbers(column: number): Float64Array;
  /** Without the space around them. A missing value is empty. Copy one to keep it: it may hold on to its whole batch. */
  texts(column: number): readonly string[];
  /** Where a row is in its file, for a message, such as `line 12` or `feature 3`. */
  place(row: number): string;
}
