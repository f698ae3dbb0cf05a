// A table's times, whatever they are written as, in seconds.

import { DateReader, hasYearLast, readDuration } from '../table/dates.ts';
import { isMissing } from '../table/numbers.ts';
import { parseHeading } from '../table/roles.ts';
import type { Batch, Table } from '../table/table.ts';
import { columnUnit } from '../table/units.ts';
import { type ClockDigits, findStatedDigits, readClockDigits } from './clock-digits.ts';
import type { SettledChoices } from './options.ts';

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

export function namesFrames(header: string): boolean {
  return parseHeading(header).words.some((word) => FRAMES.test(word));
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
  readonly #digits?: ClockDigits;
  readonly #startsAsEpoch: boolean;
  #form?: TimeForm;

  constructor(table: Table, time: number, { columns, timeUnit }: SettledChoices, dates: DateReader) {
    this.#table = table;
    this.#time = time;
    this.#date = columns.date;
    this.#dates = dates;
    this.#zone = ZONE.exec(table.names[time])?.[0];
    this.#statedUnit =
      timeUnit ?? columnUnit(table, time) ?? (namesFrames(table.names[time]) ? 'frame' : undefined);
    this.#digits = findStatedDigits(table, time, timeUnit);
    const written = table.head
      .numbers(time)
      .filter((value) => value > 0)
      .sort();
    // A count that starts from 0 can pass through the range of dates too, but not in so narrow a band.
    const [low, high] = [written[written.length >> 3], written[written.length - 1]];
    const isBand = written.length > table.head.length / 2 && high - low < low / 10;
    this.#startsAsEpoch = isBand && this.#findEpochUnit(low, high) !== undefined;
  }

  /** NaN where there is none. Plain numbers stay in their own unit, since the whole file decides what that is. */
  read(batch: Batch): Float64Array {
    this.#form ??= this.#findForm(batch);
    if (isDated(this.#form)) return this.#readDates(batch, this.#time);
    const isClock = this.#form === 'clock';
    const times = isClock ? this.#readClocks(batch) : this.#readNumbers(batch);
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
    const epochUnit = this.#findEpochUnit(least, most);
    const unit = epochUnit ?? this.#statedUnit;
    const note =
      this.#startsAsEpoch && !epochUnit
        ? `The times start like dates, but run from ${least} to ${most}, so none was read as a date.`
        : undefined;
    const scale = SECONDS.get(unit ?? '');
    if (!unit || !scale) return { scale: [1, 1], timeUnit: unit, note };
    return epochUnit
      ? { scale, timeUnit: 'date', readAs: `${unit} since 1970` }
      : { scale, timeUnit: 's', readAs: unit, note };
  }

  /** The unit in which these are both dates, if the header allows it. */
  #findEpochUnit(least: number, most: number): string | undefined {
    const stated = this.#statedUnit ?? '';
    const isOpen = !SECONDS.has(stated) && stated !== 'frame';
    return EPOCH_UNITS.find((unit) => {
      const divisor = SECONDS.get(unit)?.[1] ?? 1;
      return (isOpen || unit === stated) && least / divisor >= FIRST_EPOCH && most / divisor <= LAST_EPOCH;
    });
  }

  /** Among dates, 0 and -1 are what a logger writes until its clock is set. */
  #readNumbers(batch: Batch): Float64Array {
    const times = batch.numbers(this.#time);
    if (!this.#startsAsEpoch) return times;
    for (let row = 0; row < times.length; row++)
      if (times[row] <= 0) return times.map((time) => (time > 0 ? time : Number.NaN));
    return times;
  }

  #readClocks(batch: Batch): Float64Array {
    const digits = this.#digits;
    const zone = this.#date === null ? undefined : this.#zone;
    const read = inZone(readDuration, zone);
    if (!digits) return readTexts(batch.texts(this.#time), read);
    const [texts, midnight] = [batch.texts(this.#time), read('0:00')];
    return batch
      .numbers(this.#time)
      .map((value, row) =>
        Number.isNaN(value) ? read(texts[row]) : midnight + readClockDigits(value, digits),
      );
  }

  #findForm(batch: Batch): TimeForm | undefined {
    const form = findTimeForm(this.#table, batch, this.#time);
    if (form === 'number' && this.#digits) return 'clock';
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
