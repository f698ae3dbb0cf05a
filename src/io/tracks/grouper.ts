// Which track of its file each row belongs to.
import type { Batch } from '../table/table.ts';
import { Labels, makeDistinct } from './labels.ts';
import type { Split } from './options.ts';

export class TrackGrouper {
  readonly #split: Split;
  readonly #ids = new Labels();
  /** When ids are split further: the id of each track, and for each id its latest track. */
  readonly #idOfTrack: number[] = [];
  readonly #latest: { track: number; time: number; breaks: number }[] = [];
  /** Empty rows between rows, so far. */
  breaks = 0;

  constructor(split: Split) {
    this.#split = split;
  }

  get count(): number {
    return this.#split === 'never' ? this.#ids.texts.length : this.#idOfTrack.length;
  }

  /** Without an id column, a lone track is named `fallback`, and several are numbered. */
  name(fallback: string): string[] {
    const { texts } = this.#ids;
    if (texts[0] === '')
      return this.count === 1 ? [fallback] : this.#idOfTrack.map((_, track) => String(track + 1));
    return this.#split === 'never' ? texts : makeDistinct(this.#idOfTrack.map((id) => texts[id]));
  }

  /** The track of each of `rows`, or of every row. */
  group(
    batch: Batch,
    ids?: readonly string[],
    times?: Float64Array,
    rows?: readonly number[],
  ): Uint32Array<ArrayBuffer> {
    const codes = ids ? this.#ids.encode(ids, rows) : new Uint32Array((rows ?? batch).length);
    if (!ids && codes.length > 0) this.#ids.codeOf('');
    const before = this.breaks;
    this.breaks += batch.breaks.length;
    if (this.#split === 'never') return codes;

    for (let i = 0, passed = 0; i < codes.length; i++) {
      const row = rows ? rows[i] : i;
      while (batch.breaks[passed] <= row) passed++;
      const [id, time, breaks] = [codes[i], times?.[row] ?? Number.NaN, before + passed];
      const latest = this.#latest[id];
      const goesOn =
        latest && (this.#split === 'restarts' ? !(time <= latest.time) : breaks === latest.breaks);
      if (goesOn) latest.time = time;
      else this.#latest[id] = { track: this.#idOfTrack.push(id) - 1, time, breaks };
      codes[i] = this.#latest[id].track;
    }
    return codes;
  }
}
