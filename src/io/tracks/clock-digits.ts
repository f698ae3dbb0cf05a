// Times of day with no colons, as GPS receivers write 235930 and storm archives 1800.
import { isMissing } from '../table/numbers.ts';
import type { Table } from '../table/table.ts';
import { columnUnit } from '../table/units.ts';

export type ClockDigits = 'hhmmss' | 'hhmm';

/** The form that the user or else the header states, if either does. */
export function findStatedDigits(table: Table, column: number, chosen?: string): ClockDigits | undefined {
  const unit = chosen ?? columnUnit(table, column) ?? table.names[column].toLowerCase();
  return unit === 'hhmmss' || unit === 'hhmm' ? unit : undefined;
}

/** The form that a column's first cells all fit. Four digits are too common to suggest one, unless there is a date too. */
export function findLikelyDigits({ head }: Table, column: number, hasDate: boolean): ClockDigits | undefined {
  const texts = head.texts(column).filter((text) => !isMissing(text));
  const fits = (form: ClockDigits, full: RegExp): boolean =>
    texts.some((text) => full.test(text)) &&
    texts.every((text) => !Number.isNaN(readClockDigits(Number(text), form)));
  if (fits('hhmmss', hasDate ? /^\d{5,6}(\.\d+)?$/ : /^\d{6}(\.\d+)?$/)) return 'hhmmss';
  return hasDate && fits('hhmm', /^\d{3,4}$/) ? 'hhmm' : undefined;
}

/** Seconds since midnight, or NaN. */
export function readClockDigits(value: number, form: ClockDigits): number {
  const digits = form === 'hhmm' ? 100 * value : value;
  const [hours, minutes, seconds] = [Math.floor(digits / 1e4), Math.floor(digits / 100) % 100, digits % 100];
  const isClock = digits >= 0 && digits <= 240_000 && minutes < 60 && seconds < 60;
  return isClock ? 3600 * hours + 60 * minutes + seconds : Number.NaN;
}
