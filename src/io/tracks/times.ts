// A table's times, whatever they are written as, in seconds.
import { isMissing } from '../table/numbers.ts';
import { parseHeading } from '../table/roles.ts';
import type { Batch, Table } from '../table/table.ts';
import { DateReader, hasYearLast, readDuration } from './dates.ts';
import type { SettledChoices } from './options.ts';
import { unitOf } from './units.ts';

/** `clock` is a time of day or a duration, such as 10:30. */
export type TimeForm = 'number' | 'clock' | 'date' | 'day-and-month';

/** A multiplier and a divisor, since 0.001 is not exact. */
const SECONDS = new Map<string, [number, number]>(
  Object.entries({
    s: [1, 1],
    ms: [1, 1e3],
    µs: [1, 1e6],
    ns: [1, 1e9],
    min: [60, 1],
    h: [3600, 1],
    d: [86_400, 1],
  }),
);
const EPOCH_UNITS = ['s', 'ms', 'µs', 'ns'];
/** Numbers are taken for dates if they all fall from 1980 to 2100. No two units' ranges overlap. */
export const FIRST_EPOCH = 315_532_800;
const LAST_EPOCH = 4_102_444_800;
const FRAMES = /^(frames?|fr|step|timestep|timepoint|tick|slice)$/;
const ZONE = /(UTC|GMT)[+-]\d\d?(:?\d\d)?/;
const CELLS_TO_JUDGE = 40;
const PAST_MIDNIGHT =
  'The times have no date, so they were all taken to be of one day, also those after midnight.';

/** What most of a column's first cells are. Undefined if they are empty, or no times. */
export function findTimeForm(table: Table, batch: Batch, column: number): TimeForm | undefined {
  if (table.dateColumns?.includes(column)) return 'date';
  const [texts, numbers] = [batch.texts(column), batch.numbers(column)];
  const rows = texts.flatMap((text, row) => (isMissing(text) ? [] : [row])).slice(0, CELLS_TO_JUDGE);
  const dates = new DateReader();
  const count = (read: (row: number) => number): number =>
    rows.filter((row) => !Number.isNaN(read(row))).length;
  const dateCount = count((row) => dates.read(texts[row]));
  const most = Math.max(1, rows.length / 2);
  // 20240301 is a number too, so it is a date only if they all are.
  if (count((row) => numbers[row]) >= most) return dateCount === rows.length ? 'date' : 'number';
  if (dateCount >= most) return rows.some((row) => hasYearLast(texts[row])) ? 'day-and-month' : 'date';
  return count((row) => readDuration(texts[row])) >= most ? 'clock' : undefined;
}

export function isDated(form?: TimeForm): boolean {
  return form === 'date' || form === 'day-and-month';
}

/** Reads the times of one table. */
export class TimeReader {
  readonly #table: Table;
  readonly #time: number;
  readonly #date: number | null;
  readonly #dates: DateReader;
  readonly #statedUnit?: string;
  /** As a header gives it, such as `Time (UTC+2)`. */
  readonly #zone?: string;
  #form?: TimeForm;

  constructor(table: Table, time: number, { columns, timeUnit }: SettledChoices, dates: DateReader) {
    const isFrame = parseHeading(table.names[time]).words.some((word) => FRAMES.test(word));
    this.#table = table;
    this.#time = time;
    this.#date = columns.date;
    this.#dates = dates;
    this.#zone = ZONE.exec(table.names[time])?.[0];
    this.#statedUnit = timeUnit ?? unitOf(table, time) ?? (isFrame ? 'frame' : undefined);
  }

  /** NaN where there is none. Plain numbers stay in their own unit, since the whole file decides what that is. */
  read(batch: Batch): Float64Array {
    this.#form ??= this.#findForm(batch);
    if (isDated(this.#form)) return this.#readDates(batch, this.#time);
    const isClock = this.#form === 'clock';
    const readClock = this.#date === null ? readDuration : inZone(readDuration, this.#zone);
    const times = isClock ? readTexts(batch.texts(this.#time), readClock) : batch.numbers(this.#time);
    if (this.#date === null) return times;
    const [multiplier, divisor] = (!isClock && SECONDS.get(this.#statedUnit ?? '')) || [1, 1];
    return this.#readDates(batch, this.#date).map((day, row) => day + (times[row] * multiplier) / divisor);
  }

  /** Given the least and the most that `read` gave: how they become seconds, and the `timeUnit` of the result. */
  settle(
    least: number,
    most: number,
  ): { scale: [number, number]; timeUnit?: string; readAs?: string; note?: string } {
    if (isDated(this.#form) || this.#date !== null) return { scale: [1, 1], timeUnit: 'date' };
    if (this.#form === 'clock') {
      const mayWrap = least < 3600 && most > 23 * 3600 && most <= 24 * 3600;
      return { scale: [1, 1], timeUnit: 's', note: mayWrap ? PAST_MIDNIGHT : undefined };
    }
    const isEpoch = (unit: string): boolean => {
      const divisor = SECONDS.get(unit)?.[1] ?? 1;
      return EPOCH_UNITS.includes(unit) && least / divisor >= FIRST_EPOCH && most / divisor <= LAST_EPOCH;
    };
    const stated = this.#statedUnit;
    const unit =
      stated && SECONDS.has(stated)
        ? stated
        : (EPOCH_UNITS.find((epoch) => stated !== 'frame' && isEpoch(epoch)) ?? stated);
    const scale = SECONDS.get(unit ?? '');
    if (!unit || !scale) return { scale: [1, 1], timeUnit: unit };
    return isEpoch(unit)
      ? { scale, timeUnit: 'date', readAs: `${unit} since 1970` }
      : { scale, timeUnit: 's', readAs: unit };
  }

  #findForm(batch: Batch): TimeForm | undefined {
    const form = findTimeForm(this.#table, batch, this.#time);
    const isCounted = SECONDS.has(this.#statedUnit ?? '') || this.#statedUnit === 'frame';
    const isDigits =
      form === 'date' &&
      !this.#table.dateColumns?.includes(this.#time) &&
      batch.numbers(this.#time).some(Number.isFinite);
    return isCounted && isDigits ? 'number' : form;
  }

  #readDates(batch: Batch, column: number): Float64Array {
    if (this.#table.dateColumns?.includes(column)) return batch.numbers(column);
    const zone = column === this.#time ? this.#zone : undefined;
    return readTexts(
      batch.texts(column),
      inZone((text) => this.#dates.read(text), zone),
    );
  }
}

/** A time that has a zone of its own keeps it. */
function inZone(read: (text: string) => number, zone?: string): (text: string) => number {
  if (!zone) return read;
  return (text) => {
    const seconds = read(`${text} ${zone}`);
    return Number.isNaN(seconds) ? read(text) : seconds;
  };
}

function readTexts(texts: readonly string[], read: (text: string) => number): Float64Array {
  const values = new Float64Array(texts.length);
  for (let row = 0; row < texts.length; row++)
    values[row] = row > 0 && texts[row] === texts[row - 1] ? values[row - 1] : read(texts[row]);
  return values;
}
