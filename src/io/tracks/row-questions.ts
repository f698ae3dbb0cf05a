// Questions for the user that come up while rows are read. `plan.ts` asks those that the headers raise.
import { quote } from '../../model/params.ts';
import { columnTitle } from '../table/columns.ts';
import type { DateReader } from '../table/dates.ts';
import { parseHeading } from '../table/roles.ts';
import type { TrackFileReader } from './file-reader.ts';
import type { Split, TrackQuestion } from './options.ts';
import { nameColumns } from './other-columns.ts';
import type { Samples } from './samples.ts';
import { FIRST_EPOCH, findTimeForm } from './times.ts';

export interface RowQuestion extends TrackQuestion {
  /** The likely answer. */
  readonly answer?: { id?: number | null; time?: number; z?: null; split?: Split };
}

const TIME_WORD = /^(time|timestamp|clock|ms|millis|(milli)?seconds?|minutes?|hours?|days?|year)$/;
const ROWS_TO_COMPARE = 100_000;
/** A step is a leap if it is this many times the mean step. */
const LEAP = 8;

/** Until the whole file has been read, this asks only what no later row could answer. */
export function findRowQuestions(file: TrackFileReader, samples: Samples, isWhole: boolean): RowQuestion[] {
  const { x, y, z, time } = file.plan.choices.columns;
  const decimal =
    isWhole && file.table.decimalAmbiguity?.([x, y, z, time].filter((column) => column !== null));
  const questions: (RowQuestion | undefined)[] = [
    askAboutFirstRow(file),
    askAboutGrouping(file, samples, isWhole),
    askAboutMissingTime(file),
    decimal ? { about: 'decimal', message: decimal } : undefined,
  ];
  return questions.filter((question) => question !== undefined);
}

export function askDateOrder(
  { table, plan }: TrackFileReader,
  { seen, order, unsureYear }: DateReader,
  isWhole: boolean,
): RowQuestion[] {
  const { date, time } = plan.choices.columns;
  const ask = (problem: string): RowQuestion[] => [
    { about: 'dateOrder', message: `In ${columnTitle(table.names, date ?? time ?? 0)}, ${problem}.` },
  ];
  if (seen['day-first'] && seen['month-first'])
    return ask(`${quote(seen['day-first'])} has the day first, but ${quote(seen['month-first'])} the month`);
  if (isWhole && unsureYear) return ask(`dates such as ${quote(unsureYear)} could have the year first`);
  return isWhole && seen.either && !order
    ? ask(`dates such as ${quote(seen.either)} could have the day first or the month`)
    : [];
}

/** Once the user has named the columns, a bad first row is left out like any other. */
function askAboutFirstRow({
  filter: { firstRowQuestion },
  given: { columns = {} },
}: TrackFileReader): RowQuestion | undefined {
  const named = firstRowQuestion?.about === 'time' ? columns.time : (columns.x ?? columns.longitude);
  return named === undefined ? firstRowQuestion : undefined;
}

/** Tracks seem to have no times, but a column is named like one, or rises along each of them. */
function askAboutMissingTime({ table, given, plan }: TrackFileReader): RowQuestion | undefined {
  const { names, head, roles } = table;
  const { columns, isGeographic } = plan.choices;
  const { id, time, z } = columns;
  if (time !== null || given.columns?.time !== undefined) return undefined;
  const ask = (column: number, reason: string): RowQuestion => ({
    about: 'time',
    message: `${columnTitle(names, column)} ${reason}, so it could be the time.`,
    answer: column === z ? { time: column, z: null } : { time: column },
  });
  if (isGeographic && z !== null && head.numbers(z).every((height) => height >= FIRST_EPOCH))
    return ask(z, 'is far too large for a height');
  if (roles?.id !== undefined) return undefined;
  const isFree = (column: number): boolean => !Object.values(columns).includes(column);
  const namedLikeTime = names.findIndex(
    (name, column) =>
      isFree(column) &&
      parseHeading(name).words.some((word) => TIME_WORD.test(word)) &&
      findTimeForm(table, head, column) &&
      new Set(head.texts(column)).size > 1,
  );
  if (namedLikeTime >= 0) return ask(namedLikeTime, 'is named like a time');
  if (id === null) return undefined;
  const lastRows = new Map<string, number>();
  const steps = head.texts(id).flatMap((text, row) => {
    const last = lastRows.get(text);
    lastRows.set(text, row);
    return last === undefined ? [] : [[last, row]];
  });
  if (lastRows.size < 2 || steps.length < 3) return undefined;
  const rising = names.findIndex((name, column) => {
    if (!name || !isFree(column)) return false;
    const values = head.numbers(column);
    return steps.every(([last, row]) => values[row] > values[last]);
  });
  return rising < 0 ? undefined : ask(rising, 'rises along each track');
}

function askAboutGrouping(
  file: TrackFileReader,
  samples: Samples,
  isWhole: boolean,
): RowQuestion | undefined {
  const { table, given, plan, grouper } = file;
  const { id, time } = plan.choices.columns;
  if (given.split !== undefined || table.roles?.id !== undefined) return undefined;
  if (id !== null) {
    if (!isWhole || given.columns?.id !== undefined || grouper.count < Math.max(2, file.length))
      return undefined;
    const message = `No two rows have the same ${columnTitle(table.names, id)}, so it may number the rows and not the tracks.`;
    return { about: 'id', message, answer: { id: null } };
  }

  // A file with an empty row after every row is only widely spaced.
  const hasBreaks = grouper.breaks > 0 && grouper.breaks < file.rows - 1;
  if (time === null && hasBreaks) {
    const message = 'There are empty rows between the others, and they could part one track from the next.';
    return { about: 'split', message, answer: { split: 'empty-rows' } };
  }
  if (given.columns?.id !== undefined) return undefined;
  const leaping = findLeapingColumn(file, samples);
  const grouping = samples.others.findGrouping(file.length);
  const candidate = leaping >= 0 ? leaping : nameColumns(table.names).indexOf(grouping ?? '');
  const pattern = time === null ? undefined : findTimePattern(samples, file.start, file.end);
  if (time === null || !pattern) {
    // Times that run on through the file make one track likely, whatever mode or status it passes through.
    if (candidate < 0) return undefined;
    if (leaping < 0 && time !== null && !/name|label/i.test(table.names[candidate])) return undefined;
    const message = `${columnTitle(table.names, candidate)} could say which track a row belongs to.`;
    return { about: 'id', message, answer: { id: candidate } };
  }
  const split = hasBreaks ? 'empty-rows' : pattern === 'restart' ? 'restarts' : 'never';
  return {
    about: 'id',
    message: `The times in ${columnTitle(table.names, time)} ${pattern}, so there seem to be several tracks, but no column is named as their id.`,
    answer: candidate < 0 ? { split } : { id: candidate },
  };
}

/** The first column that changes where the position leaps, as an id does whatever its name. Otherwise -1. */
function findLeapingColumn({ table, start, length }: TrackFileReader, samples: Samples): number {
  const end = start + Math.min(length, ROWS_TO_COMPARE);
  const distance = distanceBetweenRows(samples, end);
  return nameColumns(table.names).findIndex((name) => {
    const keys = samples.others.keysOf(name);
    if (!keys || keys.length < end) return false;
    const lastRows = new Map<number, number>();
    let [within, across, changes] = [0, 0, 0];
    for (let row = start; row < end; row++) {
      const key = keys.at(row);
      const last = lastRows.get(key);
      lastRows.set(key, row);
      if (!Number.isInteger(key) || lastRows.size > (end - start) / 2) return false;
      if (last !== undefined) within += distance(row, last);
      if (row === start || last === row - 1) continue;
      across += distance(row, row - 1);
      changes++;
    }
    return within > 0 && across / changes > (LEAP * within) / (end - start - lastRows.size);
  });
}

function distanceBetweenRows({ axes }: Samples, end: number): (a: number, b: number) => number {
  const present = axes.filter((axis) => axis.length >= end);
  return (a, b) => Math.sqrt(present.reduce((sum, axis) => sum + ((axis.at(a) - axis.at(b)) ** 2 || 0), 0));
}

/** Undefined if the rows are those of one thing, in any order. */
function findTimePattern(samples: Samples, start: number, end: number): 'repeat' | 'restart' | undefined {
  const { times } = samples;
  let [rises, falls, stands] = [false, false, false];
  for (let i = start + 1; i < end; i++) {
    const step = times.at(i) - times.at(i - 1);
    rises ||= step > 0;
    falls ||= step < 0;
    stands ||= step === 0;
  }
  if (!stands && !(rises && falls)) return undefined;

  const distance = distanceBetweenRows(samples, end);
  const order = new Uint32Array(end - start).map((_, i) => start + i);
  if (falls) order.sort((a, b) => times.at(a) - times.at(b));
  let [written, sorted, clashes, jumps] = [0, 0, 0, 0];
  for (let i = 1; i < order.length; i++) {
    const step = distance(order[i], order[i - 1]);
    sorted += step;
    written += distance(start + i, start + i - 1);
    if (step === 0 || times.at(order[i]) !== times.at(order[i - 1])) continue;
    clashes++;
    jumps += step;
  }
  // A single logger may give a few rows the same time, but those rows are no further apart than any others.
  const isCrowded = clashes > order.length / 5 || jumps / clashes > (2 * sorted) / order.length;
  // Sorting straightens the shuffled rows of one thing, but makes those of several zigzag.
  if (!isCrowded && sorted <= 1.001 * written) return undefined;
  return rises && falls ? 'restart' : 'repeat';
}
