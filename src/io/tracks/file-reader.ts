// Adds the rows of one table to the samples of a set.

import type { DateReader } from '../table/dates.ts';
import type { Batch, Table } from '../table/table.ts';
import { areComparable, columnUnit, degreeFactor, lengthFactor } from '../table/units.ts';
import { pick } from './chunked-array.ts';
import { TrackGrouper } from './grouper.ts';
import type { TrackChoices } from './options.ts';
import type { OtherColumns } from './other-columns.ts';
import { type ColumnPlan, planTable } from './plan.ts';
import { RowFilter } from './row-filter.ts';
import type { Samples } from './samples.ts';
import { TimeReader } from './times.ts';

/** A file's place in its set. */
export interface SetContext {
  readonly samples: Samples;
  readonly dates: DateReader;
  /** For notes, if the file is one of several. */
  readonly title?: string;
  /** The unit of the positions in the first file that stated one. */
  readonly unit?: string;
}

export class TrackFileReader {
  readonly name: string;
  readonly table: Table;
  /** What the user chose. */
  readonly given: TrackChoices;
  readonly plan: ColumnPlan;
  readonly filter: RowFilter;
  readonly grouper: TrackGrouper;
  readonly unit?: string;
  /** The range of this file's samples within the set. */
  readonly start: number;
  end: number;
  rows = 0;
  /** Known once it is closed. */
  timeUnit?: string;
  timesReadAs?: string;
  readonly notes: string[] = [];
  readonly #samples: Samples;
  readonly #times?: TimeReader;

  readonly #axes: ({ column: number; factor: number } | undefined)[];
  readonly #addOthers: ReturnType<OtherColumns['open']>;

  constructor(name: string, table: Table, given: TrackChoices, { samples, dates, title, unit }: SetContext) {
    this.name = name;
    this.table = table;
    this.given = given;
    this.plan = planTable(table, given);
    const { choices } = this.plan;
    const { x, y, z, time } = choices.columns;
    this.grouper = new TrackGrouper(choices.split);
    this.start = this.end = samples.length;
    this.#samples = samples;
    this.#times = time === null ? undefined : new TimeReader(table, time, choices, dates);
    this.filter = new RowFilter(table, choices, samples, title);
    this.#addOthers = samples.others.open(table, choices);
    const units = [x, y, z].map((column) => (column === null ? undefined : columnUnit(table, column)));
    this.unit = choices.isGeographic ? undefined : (unit ?? units[0] ?? units[1]);
    if (!areComparable(this.unit, units[0]))
      throw new RangeError(
        `It is in ${units[0]}, but an earlier file is in ${unit}, so they cannot be one set.`,
      );
    this.#axes = [x, y, z].map((column, axis) => {
      if (column === null) return undefined;
      if (choices.isGeographic && axis < 2) return { column, factor: degreeFactor(table, column) };
      return { column, factor: lengthFactor(units[axis], choices.isGeographic ? 'm' : this.unit) };
    });
  }

  get length(): number {
    return this.end - this.start;
  }

  add(batch: Batch): void {
    const samples = this.#samples;
    const { id } = this.plan.choices.columns;
    const ids = id === null ? undefined : batch.texts(id);
    const times = this.#times?.read(batch);
    const axes = this.#axes.map((axis) => axis && scaled(batch.numbers(axis.column), axis.factor));
    const rows = this.filter.keepRows(batch, { ids, times, axes });
    this.#addOthers(samples.length, batch, rows);
    samples.tracks.append(this.grouper.group(batch, ids, times, rows));
    const arrays = [samples.times, ...samples.axes];
    for (const [i, values] of [times, ...axes].entries()) {
      if (!values) continue;
      // An earlier file may lack this column.
      arrays[i].pad(this.end, 0);
      arrays[i].append(pick(values, rows));
    }
    this.rows += batch.length;
    this.end = samples.length;
  }

  /** Turns its times into seconds, now that all are known. */
  close(): void {
    this.notes.push(...this.table.notes);
    if (!this.#times) {
      this.timeUnit = 'distance';
      return;
    }
    const pieces = [...this.#samples.times.pieces(this.start, this.end)];
    const { scale, timeUnit, readAs, note } = this.#times.settle(...findRange(pieces));
    const [multiplier, divisor] = scale;
    this.timeUnit = timeUnit;
    this.timesReadAs = readAs;
    this.notes.push(...(note ? [note] : []));
    if (multiplier === divisor) return;
    for (const piece of pieces)
      for (let i = 0; i < piece.length; i++) piece[i] = (piece[i] * multiplier) / divisor;
  }
}

function scaled(values: Float64Array, factor: number): Float64Array {
  return factor === 1 ? values : values.map((value) => value * factor);
}

function findRange(pieces: readonly Float64Array[]): [least: number, most: number] {
  const range = Float64Array.of(Infinity, -Infinity);
  for (const piece of pieces) {
    for (let i = 0; i < piece.length; i++) {
      if (piece[i] < range[0]) range[0] = piece[i];
      if (piece[i] > range[1]) range[1] = piece[i];
    }
  }
  return [range[0], range[1]];
}
