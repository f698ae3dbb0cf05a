// Dates and times of day, as text. `Date.parse` will not do: it guesses, and takes no zone for the reader's own.
import type { DateOrder } from './table.ts';

const YEAR_FIRST = /^(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)/;
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)/;
const DAY_THEN_NAME = /^(?:[a-z]{3,9},? )?(\d\d?)\.?[- /]?([a-z]{3,9})\.?[- /]?(\d{4}|\d\d)/i;
const NAME_THEN_DAY = /^(?:[a-z]{3,9},? )?([a-z]{3,9})\.?[- ](\d\d?),?[- ](\d{4})/i;
const YEAR_THEN_NAME = /^(\d{4})[- /]([a-z]{3,9})[- /](\d\d?)/i;
/** C, Java and the `date` command put the year after the time of day. */
const YEAR_AFTER_CLOCK = /^[a-z]{3} ([a-z]{3}) {1,2}(\d\d?) (\d\d:\d\d:\d\d(?: \S+)?) (\d{4})$/i;
const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);

const CLOCK = /^(\d{1,4}):(\d\d)(?::(\d\d(?:[.,]\d+)?))?/;
const COMPACT_CLOCK = /^(\d\d)(\d\d)?(\d\d(?:\.\d+)?)?/;
const STOPWATCH = /^(\d+):([0-5]\d[.,]\d+)$/;
const DAYS = /^(\d+) days?,? /;
const AFTER_CLOCK =
  /^(?:\s?([ap])\.?m\.?)?(?: ?(z|[a-z]{3,4}))?(?: ?([+-])(\d\d?)(?::?(\d\d))?)?(?: UTC| \([^()]*\)|\[[^[\]]*\])?$/i;
/** Hours ahead of UTC. CST, IST and BST are left out, since each names several zones. */
const ZONES = new Map(
  Object.entries({
    z: 0,
    utc: 0,
    gmt: 0,
    wet: 0,
    west: 1,
    cet: 1,
    cest: 2,
    eet: 2,
    eest: 3,
    jst: 9,
    aest: 10,
    aedt: 11,
    est: -5,
    edt: -4,
    mst: -7,
    mdt: -6,
    pst: -8,
    pdt: -7,
  }),
);

const DAY = 86_400;
const [COLON, POINT, SPACE, T, Z, ZERO] = Array.from(':. TZ0', (character) => character.charCodeAt(0));
const POWERS_OF_TEN = Array.from({ length: 13 }, (_, power) => 10 ** power);

/** Reads dates, and learns from them whether the day, the month or the year comes first. */
export class DateReader {
  /** A date that showed each order, and one that has two readings. */
  readonly seen: Partial<Record<DateOrder | 'either', string>> = {};
  /** Whether some dates were read day first before another showed that to be wrong. */
  hasMisread = false;
  readonly #chosen?: DateOrder;
  #hasAssumed = false;
  /** A date that could start with its year, as 24/03/01 could, and whether another has ruled that out. */
  #eitherEnd?: string;
  #isYearLast = false;
  // Neighbouring rows mostly share their day.
  #dayText = '';
  #day = Number.NaN;

  constructor(chosen?: DateOrder) {
    this.#chosen = chosen;
  }

  /** Undefined while no date has shown it. */
  get order(): DateOrder | undefined {
    return this.#chosen ?? (['day-first', 'month-first'] as const).find((order) => this.seen[order]);
  }

  /** A date whose year could be at either end, while no other has shown which. */
  get unsureYear(): string | undefined {
    return this.seen['year-first'] ?? (this.#isYearLast ? undefined : this.#eitherEnd);
  }

  /** Whether the dates so far have more than one reading. */
  get isUnsure(): boolean {
    return Boolean(this.unsureYear || (this.seen.either && !this.order));
  }

  /** Seconds since 1970, or NaN. A date with no zone is in UTC. */
  read(text: string): number {
    const isSameDay = this.#dayText && text.startsWith(this.#dayText) && !isDigit(text, this.#dayText.length);
    if (!isSameDay) [this.#dayText, this.#day] = this.#readDay(text);
    const { length } = this.#dayText;
    if (length === 0) {
      return YEAR_AFTER_CLOCK.test(text)
        ? this.read(text.replace(YEAR_AFTER_CLOCK, '$2 $1 $4 $3'))
        : Number.NaN;
    }
    if (length === text.length) return this.#day;
    const plain = readPlainClock(text, length);
    if (!Number.isNaN(plain)) return this.#day + plain;
    const rest = text.slice(length);
    const clock = rest.replace(/^(?:,? {1,3}|[T_:-])/i, '');
    if (clock === rest && length !== 8) return Number.NaN;
    const seconds = readClock(
      clock,
      clock.includes(':', 1) && clock.indexOf(':') < 3 ? CLOCK : COMPACT_CLOCK,
      24,
    );
    return this.#day + seconds;
  }

  #readDay(text: string): [text: string, seconds: number] {
    let match = YEAR_FIRST.exec(text) ?? COMPACT.exec(text);
    if (match) return [match[0], toSeconds(match[1], Number(match[2]), Number(match[3]))];
    match = YEAR_LAST.exec(text);
    if (match) return [match[0], this.#readYearLast(match)];
    match = DAY_THEN_NAME.exec(text);
    if (match) return [match[0], toSeconds(match[3], monthNamed(match[2]), Number(match[1]))];
    match = YEAR_THEN_NAME.exec(text);
    if (match) return [match[0], toSeconds(match[1], monthNamed(match[2]), Number(match[3]))];
    match = NAME_THEN_DAY.exec(text);
    if (match) return [match[0], toSeconds(match[3], monthNamed(match[1]), Number(match[2]))];
    return ['', Number.NaN];
  }

  #readYearLast([text, first, mark, second, year]: RegExpExecArray): number {
    const isShort = first.length === 2 && year.length === 2;
    const yearFirst = isShort ? toSeconds(first, Number(second), Number(year)) : Number.NaN;
    if (this.#chosen === 'year-first') return yearFirst;
    const dayFirst = toSeconds(year, Number(second), Number(first));
    const monthFirst = toSeconds(year, Number(first), Number(second));
    if (this.#chosen) return this.#chosen === 'day-first' ? dayFirst : monthFirst;
    if (Number.isNaN(dayFirst) && Number.isNaN(monthFirst)) {
      if (!Number.isNaN(yearFirst)) this.seen['year-first'] ??= text;
      return yearFirst;
    }
    if (Number.isNaN(yearFirst)) this.#isYearLast = true;
    else if (mark !== '.') this.#eitherEnd ??= text;
    if (Number.isNaN(monthFirst)) {
      this.seen['day-first'] ??= text;
      return dayFirst;
    }
    if (Number.isNaN(dayFirst)) {
      this.seen['month-first'] ??= text;
      this.hasMisread ||= this.#hasAssumed;
      this.#hasAssumed = false;
      return monthFirst;
    }
    if (dayFirst === monthFirst || this.order === 'month-first') return monthFirst;
    this.#hasAssumed = true;
    // Those who write dots put the day first.
    if (mark !== '.') this.seen.either ??= text;
    return dayFirst;
  }
}

export function hasYearLast(text: string): boolean {
  return YEAR_LAST.test(text);
}

/** The seconds of a time of day or a duration, such as `10:30`, `1:05.5` or `0 days 00:00:01`. Otherwise NaN. */
export function readDuration(text: string): number {
  const stopwatch = STOPWATCH.exec(text);
  if (stopwatch) return 60 * Number(stopwatch[1]) + toNumber(stopwatch[2]);
  const [before = '', days = 0] = DAYS.exec(text) ?? [];
  return DAY * Number(days) + readClock(text.slice(before.length), CLOCK, Infinity);
}

function readClock(text: string, form: RegExp, mostHours: number): number {
  const clock = form.exec(text);
  const after = clock && AFTER_CLOCK.exec(text.slice(clock[0].length));
  if (!after) return Number.NaN;
  const [hours, minutes, seconds] = clock.slice(1).map(toNumber);
  const [, half, zoneName = 'z', sign, zoneHours, zoneMinutes] = after;
  if (hours > (half ? 12 : mostHours) || minutes >= 60 || seconds >= 61) return Number.NaN;
  const hour = half ? (hours % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hours;
  const named = 3600 * (ZONES.get(zoneName.toLowerCase()) ?? Number.NaN);
  const offset = (sign === '-' ? -1 : 1) * (3600 * toNumber(zoneHours) + 60 * toNumber(zoneMinutes));
  // An offset is from UTC, so it follows no other name.
  const zone = sign && named !== 0 ? Number.NaN : named + offset;
  return 3600 * hour + 60 * minutes + seconds - zone;
}

/** Nearly every date ends as `T23:59:30.5Z` does, and this reads that with no garbage. NaN for anything else. */
function readPlainClock(text: string, at: number): number {
  const { length } = text;
  if (length < at + 9 || text.charCodeAt(at + 3) !== COLON || text.charCodeAt(at + 6) !== COLON)
    return Number.NaN;
  const before = text.charCodeAt(at);
  const end = text.charCodeAt(length - 1) === Z ? length - 1 : length;
  const hours = readDigits(text, at + 1, at + 3);
  const minutes = readDigits(text, at + 4, at + 6);
  const seconds = readDigits(text, at + 7, at + 9);
  if (!((before === T || before === SPACE) && hours < 24 && minutes < 60 && seconds < 60)) return Number.NaN;
  const whole = 3600 * hours + 60 * minutes + seconds;
  if (end === at + 9) return whole;
  if (text.charCodeAt(at + 9) !== POINT) return Number.NaN;
  return whole + readDigits(text, at + 10, end) / POWERS_OF_TEN[end - at - 10];
}

function readDigits(text: string, start: number, end: number): number {
  let value = 0;
  for (let i = start; i < end; i++) {
    const digit = text.charCodeAt(i) - ZERO;
    if (digit < 0 || digit > 9) return Number.NaN;
    value = 10 * value + digit;
  }
  return value;
}

function isDigit(text: string, at: number): boolean {
  return at < text.length && readDigits(text, at, at + 1) >= 0;
}

function toNumber(text = '0'): number {
  return Number(text.replace(',', '.'));
}

function monthNamed(name: string): number {
  return 1 + MONTHS.findIndex((month) => month.startsWith(name.toLowerCase()));
}

/** NaN if there is no such day. Years of two digits run from 1969 to 2068, as in POSIX. */
function toSeconds(yearText: string, month: number, day: number): number {
  const century = yearText.length > 2 ? 0 : Number(yearText) < 69 ? 2000 : 1900;
  const date = new Date(0);
  date.setUTCFullYear(century + Number(yearText), month - 1, day);
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() / 1000 : Number.NaN;
}
