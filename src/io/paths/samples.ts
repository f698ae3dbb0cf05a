// Goes through a table's rows, and refuses those that are no part of one path.

import { FURTHEST, MOST_POINTS } from '../../curves/path.ts';
import { formatNumber, quote } from '../../model/params.ts';
import { nextTask } from '../../model/tasks.ts';
import { DateReader } from '../table/dates.ts';
import { describeAt } from '../table/errors.ts';
import { isMissing } from '../table/numbers.ts';
import { isTotal } from '../table/roles.ts';
import type { Batch, Table } from '../table/table.ts';
import { degreeFactor } from '../table/units.ts';
import { PathChoiceError, SeveralTracksError, TooManyPointsError } from './errors.ts';
import type { Layout } from './layout.ts';

/** Room for the repeats that close a loop. */
const MOST_ROWS = MOST_POINTS + 3;

/** Numbers in the file's own axes and order. */
export interface Samples {
  /** Three for each row. Beside longitude and latitude, a height may be NaN. */
  readonly positions: number[];
  readonly ups: number[];
  /** NaN where a row has none. */
  readonly times: number[];
  /** A row with none has that of the row before. */
  readonly tags: string[];
}

export async function readSamples(table: Table, layout: Layout, signal?: AbortSignal): Promise<Samples> {
  const samples: Samples = { positions: [], ups: [], times: [], tags: [] };
  const dates = new DateReader();
  const ids = new Set<string>();
  let [rowCount, idCount, last] = [0, 0, table.head];
  for await (const batch of table.batches()) {
    signal?.throwIfAborted();
    rowCount += batch.length;
    if (layout.id !== undefined) {
      for (const id of batch.texts(layout.id).filter(Boolean)) {
        ids.add(id);
        idCount++;
      }
      refuseSeveral(table, layout.id, ids.size, idCount, batch.done === 1);
    }
    if (rowCount > MOST_ROWS) {
      throw new TooManyPointsError(
        `A path can have at most ${formatNumber(MOST_POINTS)} points, and this file has more rows.`,
      );
    }
    addVectors(samples.positions, table, batch, layout.axes, layout.isGeographic);
    if (layout.ups) addVectors(samples.ups, table, batch, layout.ups, false);
    if (layout.time !== undefined)
      for (const time of readTimes(batch, layout.time, dates)) samples.times.push(time);
    if (layout.tag !== undefined)
      for (const tag of batch.texts(layout.tag)) samples.tags.push(tag || (samples.tags.at(-1) ?? ''));
    if (batch.length > 0) last = batch;
    if (batch.done < 1 || rowCount > batch.length) await nextTask();
  }
  refuseAmbiguousDecimals(table, [...layout.axes, ...(layout.ups ?? [])]);
  refuseTotal(table, last);
  // Dates that have two readings cannot put the rows in order.
  const isUnsure = dates.hasMisread || dates.isUnsure;
  return isUnsure ? { ...samples, times: [] } : samples;
}

/** A column named `id` may only number the points, and then a few can come twice, as where a loop closes. */
function refuseSeveral(table: Table, column: number, distinct: number, rows: number, isWhole: boolean): void {
  if (distinct < 2) return;
  const isTrackId = column === table.roles?.id;
  if (!isTrackId && rows - distinct <= Math.max(distinct / 10, distinct > 2 ? 1 : 0)) return;
  const cause = isTrackId
    ? 'This file holds'
    : `The column ${quote(table.names[column] || column)} parts this file into`;
  const count = isWhole ? formatNumber(distinct) : 'several';
  throw new SeveralTracksError(`${cause} ${count} tracks, and a path is a single line. Read it as tracks.`);
}

function addVectors(
  vectors: number[],
  table: Table,
  batch: Batch,
  columns: Layout['axes'],
  isGeographic: boolean,
): void {
  const values = columns.map((column) => (column === undefined ? undefined : batch.numbers(column)));
  const factors = columns.map((column, axis) =>
    isGeographic && axis < 2 ? degreeFactor(table, column as number) : 1,
  );
  const limits = isGeographic ? [360, 90, FURTHEST] : [FURTHEST, FURTHEST, FURTHEST];
  // A receiver gives no height until it sees enough satellites.
  const heights = isGeographic && columns[2] !== undefined ? batch.texts(columns[2]) : undefined;
  for (let row = 0; row < batch.length; row++) {
    for (let axis = 0; axis < 3; axis++) {
      const value = (values[axis]?.[row] ?? 0) * factors[axis];
      if (!(Math.abs(value) <= limits[axis]) && !(axis === 2 && heights && isMissing(heights[row]))) {
        refuseAmbiguousDecimals(table, columns);
        throw cellError(
          table,
          batch,
          row,
          columns[axis] as number,
          Number.isNaN(value) ? undefined : limits[axis],
        );
      }
      vectors.push(value);
    }
  }
}

function cellError(table: Table, batch: Batch, row: number, column: number, limit?: number): Error {
  const text = batch.texts(column)[row];
  // Only in delimited text can a user count the columns.
  const place = table.isDelimited ? `${batch.place(row)}, column ${column + 1}` : batch.place(row);
  let problem = `${quote(text)} is not a number.`;
  if (!text) problem = table.isDelimited ? 'the cell is empty.' : 'a number is missing.';
  if (limit) problem = `${quote(text)} is beyond ${limit === FURTHEST ? '±1e12' : `±${limit} degrees`}.`;
  return new SyntaxError(describeAt(place, problem));
}

function readTimes(batch: Batch, column: number, dates: DateReader): Float64Array {
  const times = batch.numbers(column);
  if (!times.some(Number.isNaN)) return times;
  const texts = batch.texts(column);
  return times.map((time, row) => (Number.isNaN(time) ? dates.read(texts[row]) : time));
}

function refuseAmbiguousDecimals(table: Table, columns: Layout['axes']): void {
  const ambiguity = table.decimalAmbiguity?.(columns.filter((column) => column !== undefined));
  if (ambiguity) throw new PathChoiceError(ambiguity);
}

/** A spreadsheet may add a row of totals below the points. */
function refuseTotal({ names, isDelimited }: Table, batch: Batch): void {
  if (!isDelimited) return;
  const row = batch.length - 1;
  const total = names.map((_, column) => batch.texts(column)[row]).find(isTotal);
  if (total)
    throw new SyntaxError(
      describeAt(
        batch.place(row),
        `${quote(total)} looks like a sum, not a point. Delete or rename that row.`,
      ),
    );
}
