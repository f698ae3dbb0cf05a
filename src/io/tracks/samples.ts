import { ChunkedArray } from './chunked-array.ts';
import { OtherColumns } from './other-columns.ts';
import { RowTally } from './row-tally.ts';

/** The samples of all files so far, in the order of their rows. */
export class Samples {
  /** Counted within each file at first, and through the whole set once the ids are settled. */
  readonly tracks = new ChunkedArray(Uint32Array);
  readonly times = new ChunkedArray(Float64Array);
  readonly axes = [0, 1, 2].map(() => new ChunkedArray(Float64Array));
  readonly others = new OtherColumns();
  readonly leftOut = new RowTally('left out');
  readonly repaired = new RowTally('kept');

  get length(): number {
    return this.tracks.length;
  }
}
