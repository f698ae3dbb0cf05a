// The columns that are kept beside the samples, to colour and filter by.
import { formatNumber, quote } from '../../model/params.ts';
import { MOST_TRACKS } from '../../model/tracks.ts';
import { findColumn } from '../table/columns.ts';
import { isMissing } from '../table/numbers.ts';
import type { Batch, Table } from '../table/table.ts';
import { ChunkedArray, pick } from './chunked-array.ts';
import { Labels, makeDistinct } from './labels.ts';
import type { SettledChoices } from './options.ts';

/** The limit for all other columns together, which is half a gigabyte of numbers. */
const MOST_VALUES = 2 ** 26;
const MOST_COLUMNS = 256;
/** Digits that must stay text: those with a leading zero, such as 007, and more than a float64 holds exactly. */
const CODE = /^(0\d+|\d{16,})$/;

interface CodedTexts {
  readonly codes: Uint32Array<ArrayBuffer>;
  readonly labels: readonly string[];
}

export type OtherValues = Float64Array<ArrayBuffer> | CodedTexts;

/** Holds numbers until it meets a cell that is not a number, and holds text from then on. */
class OtherColumn {
  #numbers = new ChunkedArray(Float64Array);
  #texts?: { codes: ChunkedArray<Uint32Array<ArrayBuffer>>; labels: Labels };

  /** Not counting the empty one. */
  get labelCount(): number {
    return this.#texts ? this.#texts.labels.texts.length - 1 : 0;
  }

  /** The rows go from sample `at` on. */
  add(at: number, batch: Batch, column: number, rows?: readonly number[], isDate = false): void {
    const isFirst = this.#numbers.length === 0;
    this.#pad(at);
    const numbers = this.#texts ? undefined : pick(batch.numbers(column), rows);
    if (numbers && (isDate || (!isFirst && !numbers.includes(Number.NaN)))) {
      this.#numbers.append(numbers);
      return;
    }
    const texts = batch.texts(column);
    const isText = (value: number, i: number): boolean => {
      const text = texts[rows ? rows[i] : i];
      return Number.isNaN(value) ? text !== '' && !isMissing(text) : isFirst && CODE.test(text);
    };
    if (numbers && !numbers.some(isText)) {
      this.#numbers.append(numbers);
      return;
    }
    const { codes, labels } = this.#texts ?? this.#turnToText();
    codes.append(labels.encode(texts, rows));
  }

  /** A number for each value, which is the same for the same text. */
  get keys(): ChunkedArray | ChunkedArray<Uint32Array<ArrayBuffer>> {
    return this.#texts?.codes ?? this.#numbers;
  }

  drain(order: Uint32Array, length: number): OtherValues {
    this.#pad(length);
    if (!this.#texts) return this.#numbers.drain(order);
    return { codes: this.#texts.codes.drain(order), labels: this.#texts.labels.texts };
  }

  /** Another file of the set may lack this column. */
  #pad(length: number): void {
    if (this.#texts) this.#texts.codes.pad(length, 0);
    else this.#numbers.pad(length, Number.NaN);
  }

  #turnToText(): { codes: ChunkedArray<Uint32Array<ArrayBuffer>>; labels: Labels } {
    const [codes, labels] = [new ChunkedArray(Uint32Array), new Labels()];
    labels.codeOf('');
    for (const piece of this.#numbers.pieces())
      codes.append(labels.encode(Array.from(piece, (value) => (Number.isNaN(value) ? '' : String(value)))));
    this.#numbers = new ChunkedArray(Float64Array);
    this.#texts = { codes, labels };
    return this.#texts;
  }
}

export class OtherColumns {
  readonly #columns = new Map<string, OtherColumn>();
  /** With the reason for each. */
  readonly #leftOut = new Map<string, string>();

  get notes(): string[] {
    return [...new Set(this.#leftOut.values())].map((reason) => {
      const names = [...this.#leftOut.keys()].filter((name) => this.#leftOut.get(name) === reason);
      const others = names.length > 1 ? ` and ${formatNumber(names.length - 1)} more were` : ' was';
      return `The column ${quote(names[0])}${others} left out: ${reason}.`;
    });
  }

  /** Returns a function that adds a batch of this table's rows, starting at sample `at`. */
  open(table: Table, choices: SettledChoices): (at: number, batch: Batch, rows?: readonly number[]) => void {
    const sources = chooseColumns(table, choices).filter(([name]) => !this.#leftOut.has(name));
    for (const [name] of sources) {
      if (this.#columns.has(name)) continue;
      if (this.#columns.size < MOST_COLUMNS) this.#columns.set(name, new OtherColumn());
      else this.#leftOut.set(name, `at most ${MOST_COLUMNS} other columns are kept`);
    }
    return (at, batch, rows) => {
      for (const [name, column] of sources) {
        const kept = this.#columns.get(name);
        kept?.add(at, batch, column, rows, table.dateColumns?.includes(column));
        if (kept && kept.labelCount > MOST_TRACKS)
          this.#leaveOut(name, `it has over ${formatNumber(MOST_TRACKS)} different texts`);
      }
      while (this.#columns.size * (at + (rows ?? batch).length) > MOST_VALUES)
        this.#leaveOut(
          [...this.#columns.keys()][this.#columns.size - 1],
          `at most ${formatNumber(MOST_VALUES)} values of other columns are kept`,
        );
    };
  }

  keysOf(name: string): OtherColumn['keys'] | undefined {
    return this.#columns.get(name)?.keys;
  }

  /** A text column whose few values could each stand for a thing. */
  findGrouping(samples: number): string | undefined {
    return [...this.#columns].find(([, { labelCount }]) => labelCount > 1 && labelCount <= samples / 2)?.[0];
  }

  drain(order: Uint32Array, length: number): [string, OtherValues][] {
    return [...this.#columns].map(([name, column]) => [name, column.drain(order, length)]);
  }

  #leaveOut(name: string, reason: string): void {
    this.#columns.delete(name);
    this.#leftOut.set(name, reason);
  }
}

export function nameColumns(names: readonly string[]): string[] {
  return makeDistinct(names.map((name, column) => name || `column ${column + 1}`));
}

function chooseColumns({ names }: Table, { columns, otherColumns }: SettledChoices): [string, number][] {
  const used = Object.values(columns);
  // pandas and R number the rows in a first column with no header.
  const isIndex = (column: number): boolean =>
    column === 0 && names.some(Boolean) && /^(Unnamed: 0)?$/.test(names[0]);
  const chosen = otherColumns
    ? new Set(otherColumns.map((wanted) => findColumn(names, wanted, 'One of otherColumns')))
    : [...names.keys()].filter((column) => !used.includes(column) && !isIndex(column));
  const titles = nameColumns(names);
  return Array.from(chosen, (column) => [titles[column], column]);
}
