// What every format is read into. Paths and tracks both take their columns from this.

/** A column's part in a path or a track. */
export type Role = 'id' | 'time' | 'x' | 'y' | 'z' | 'longitude' | 'latitude';

/** The rows of one file, which can be gone through once. */
export interface Table {
  /** For the user, such as `CSV` or `GeoJSON`. */
  readonly format: string;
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
  batches(): AsyncIterable<Batch>;
}

/** Some rows in a row. */
export interface Batch {
  readonly length: number;
  /** The rows that come straight after an empty one. */
  readonly breaks: readonly number[];
  /** The share of the file that has been read. */
  readonly done: number;
  /** NaN for a cell that is empty or no number. */
  numbers(column: number): Float64Array;
  /** Without the space around them. A missing value is empty. */
  texts(column: number): readonly string[];
  /** Where a row is in its file, for a message, such as `line 12` or `feature 3`. */
  place(row: number): string;
}
