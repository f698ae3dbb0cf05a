import { OtherColumns } from './other-columns.ts';
import { Pile } from './pile.ts';
import { Troubles } from './troubles.ts';

/** The samples of all files so far, in the order of their rows. */
export class Samples {
  /** Counted within each file at first, and through the whole set once the ids are settled. */
  readonly tracks = new Pile(Uint32Array);
  readonly times = new Pile(Float64Array);
  readonly axes = [0, 1, 2].map(() => new Pile(Float64Array));
  readonly others = new OtherColumns();
  readonly leftOut = new Troubles();
  /** Of rows that were kept. */
  readonly mended = new Troubles();

  get length(): number {
    return this.tracks.length;
  }
}
