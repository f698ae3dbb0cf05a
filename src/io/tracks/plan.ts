// Settles which column is what, from the user's choices, the format, the headers and the first rows, in that order.
import { quote } from '../../model/params.ts';
import { columnTitle, findColumn, listColumns } from '../table/columns.ts';
import { isMissing } from '../table/numbers.ts';
import { findParts, type Part, parseHeading } from '../table/roles.ts';
import type { Table } from '../table/table.ts';
import { columnUnit } from '../table/units.ts';
import { type ClockDigits, findLikelyDigits, findStatedDigits } from './clock-digits.ts';
import type { SettledChoices, TrackChoices, TrackQuestion } from './options.ts';
import { findTimeForm, isDated, namesFrames } from './times.ts';
import { guessUnnamed } from './unnamed.ts';

type Slot = keyof SettledChoices['columns'];
export type Slots = Partial<Record<Slot, number | null>>;

export interface ColumnPlan {
  readonly choices: SettledChoices;
  readonly questions: readonly TrackQuestion[];
  readonly up: 'y' | 'z';
}

const AXES = ['x', 'y', 'z'] as const;
/** Such a column could also name a place or a state, so it is the id only if the rows confirm that. */
const NAME = /^(name|label)$/i;
const AXIS_OF: Record<string, Slot> = { longitude: 'x', latitude: 'y' };

export function planTable(table: Table, choices: TrackChoices): ColumnPlan {
  return new Planner(table, choices).plan();
}

class Planner {
  readonly #table: Table;
  readonly #choices: TrackChoices;
  readonly #parts: Record<Part, number[]>;
  /** A slot is undefined until it is settled. */
  readonly #slots: Slots = {};
  readonly #questions: TrackQuestion[] = [];
  #likelyDigits?: ClockDigits;

  constructor(table: Table, choices: TrackChoices) {
    this.#table = table;
    this.#choices = choices;
    this.#parts = findParts(table.names);
    // Beside a width, a height is the size of a box.
    const keys = table.names.map((name) => parseHeading(name).words.join(''));
    if (keys.includes('width') || keys.includes('w'))
      this.#parts.height = this.#parts.height.filter((column) => !['height', 'h'].includes(keys[column]));
  }

  plan(): ColumnPlan {
    const { dateOrder, decimal, otherColumns, split = 'never' } = this.#choices;
    this.#takeGiven();
    this.#findAxes();
    this.#findTime();
    this.#findId();
    if (!this.#hasPosition) this.#guessPosition();
    const { id = null, time = null, date = null, x = null, y = null, z = null } = this.#slots;
    const isGeographic = this.#isGeographic;
    if (this.#hasPosition) this.#checkPosition(isGeographic);
    const isYUp = z !== null && (y === null || this.#parts.height.includes(y));
    const timeUnit = this.#choices.timeUnit ?? this.#likelyDigits;
    const rest = Object.entries({ dateOrder, timeUnit, decimal, otherColumns }).filter(([, value]) => value);
    return {
      choices: { columns: { id, time, date, x, y, z }, isGeographic, split, ...Object.fromEntries(rest) },
      questions: this.#questions,
      up: isGeographic ? 'z' : (this.#table.up ?? (isYUp ? 'y' : 'z')),
    };
  }

  get #hasPosition(): boolean {
    return AXES.filter((axis) => typeof this.#slots[axis] === 'number').length >= 2;
  }

  get #isGeographic(): boolean {
    const { columns, isGeographic } = this.#choices;
    const { x, y } = this.#slots;
    if (isGeographic !== undefined) return isGeographic;
    if (typeof x !== 'number' || typeof y !== 'number') return false;
    const { longitude, latitude } = this.#parts;
    const { roles } = this.#table;
    return (
      (columns?.longitude ?? columns?.latitude ?? null) !== null ||
      (roles?.longitude === x && roles.latitude === y) ||
      (longitude.includes(x) && latitude.includes(y)) ||
      [x, y].every((column) => columnUnit(this.#table, column) === '°')
    );
  }

  #takeGiven(): void {
    const { names, head, roles = {} } = this.#table;
    for (const [role, wanted] of Object.entries(this.#choices.columns ?? {})) {
      if (wanted === undefined) continue;
      const slot = AXIS_OF[role] ?? role;
      this.#slots[slot] ??= wanted === null ? null : findColumn(names, wanted, `columns.${role}`);
    }
    for (const [role, column] of Object.entries(roles)) {
      const slot = AXIS_OF[role] ?? role;
      if (this.#slots[slot] === undefined && this.#isFree(column)) this.#slots[slot] = column;
    }
    if (roles.id === undefined || (roles.x ?? roles.longitude) === undefined) return;
    // The other columns of a format's lines mostly describe whole lines, and are then no time or axis.
    const lines = head.texts(roles.id);
    this.#parts.time = this.#parts.time.filter((column) =>
      head.texts(column).some((text, row, texts) => lines[row] === lines[row - 1] && text !== texts[row - 1]),
    );
    if (this.#parts.time.length === 0) this.#slots.time ??= null;
    for (const slot of ['date', 'z'] as const) this.#slots[slot] ??= null;
  }

  #findAxes(): void {
    const { x, y, z, height, longitude, latitude } = this.#parts;
    const hasPlain = x.length > 0 && y.length + z.length > 0;
    const isPlainWanted = this.#choices.isGeographic === false || x.includes(this.#slots.x ?? -1);
    const inDegrees = longitude.length > 0 && latitude.length > 0 && !(hasPlain && isPlainWanted);
    const isHeightY = !inDegrees && y.length === 0 && z.length > 0;
    const candidates = {
      x: inDegrees ? longitude : x,
      y: inDegrees ? latitude : isHeightY ? height : y,
      z: z.length > 0 && !(inDegrees && height.length > 0) ? z : height,
    };
    for (const axis of AXES) this.#pick(axis, candidates[axis], 'position', `be ${axis}`);
  }

  #findTime(): void {
    const table = this.#table;
    const formOf = (column: number) => findTimeForm(table, table.head, column);
    const days = this.#parts.date.filter((column) => isDated(formOf(column)));
    const isGuessed = this.#slots.time === undefined;
    const findDates = (): number[] =>
      [...table.names.keys()].filter((column) => isDated(formOf(column)) && !this.#holdsNumbers(column));
    const named = [this.#parts.time, this.#parts.date].find((columns) => columns.length > 0);
    if (isGuessed) this.#pick('time', named ?? findDates(), 'time', 'be the time');

    const { time, date } = this.#slots;
    if (typeof time !== 'number') {
      // A date alone is the time.
      [this.#slots.time, this.#slots.date] = [date ?? time, null];
      return;
    }
    const hasDate = typeof date === 'number' || days.some((column) => column !== time);
    const written = formOf(time);
    const form = written === 'number' && this.#isClock(time, hasDate) ? 'clock' : written;
    const cell = this.#firstCell(time);
    if (!form && cell)
      this.#ask(
        'time',
        `${columnTitle(table.names, time)} holds ${quote(cell)}, which is not a time that can be read.`,
      );
    if (isDated(form)) this.#slots.date = null;
    if (form === 'clock') this.#pick('date', days.length > 0 ? days : findDates(), 'time', 'be the date');
    const [day] = days;
    const isCounter =
      form === 'number' && isGuessed && date === undefined && !(table.head.numbers(time)[0] > 1e8);
    if (isCounter && day !== undefined && new Set(table.head.texts(day)).size > 1)
      this.#ask('time', `Both ${listColumns(table.names, [time, day])} could be the time.`);
  }

  /** Whether a column of numbers holds times of day, such as 235930. It asks where nothing says. */
  #isClock(time: number, hasDate: boolean): boolean {
    const table = this.#table;
    const { timeUnit } = this.#choices;
    if (findStatedDigits(table, time, timeUnit)) return true;
    if (timeUnit || columnUnit(table, time) || namesFrames(table.names[time])) return false;
    this.#likelyDigits = findLikelyDigits(table, time, hasDate);
    if (!this.#likelyDigits) return false;
    this.#ask(
      'timeUnit',
      `${columnTitle(table.names, time)} holds ${quote(this.#firstCell(time))}, which could be a count or a time of day (${this.#likelyDigits}).`,
    );
    return true;
  }

  #findId(): void {
    const { names } = this.#table;
    const endsInId = [...names.keys()].filter((column) => parseHeading(names[column]).words.at(-1) === 'id');
    const named = [...names.keys()].filter(
      (column) => NAME.test(names[column]) && this.#separatesEqualTimes(column),
    );
    for (const candidates of [this.#parts.id, endsInId, named])
      this.#pick('id', candidates, 'id', 'say which track a row belongs to');
  }

  /** Whether times repeat in the first rows, but never with the same value in this column. */
  #separatesEqualTimes(column: number): boolean {
    const { head } = this.#table;
    const { time, date } = this.#slots;
    if (typeof time !== 'number') return false;
    const [clocks, days] = [time, date ?? time].map((each) => head.texts(each));
    const times = clocks.map((clock, row) => `${days[row]}\n${clock}`);
    const labels = head.texts(column);
    const pairs = new Set(times.map((each, row) => `${each}\n${labels[row]}`));
    return (
      new Set(times).size <= 0.8 * head.length &&
      pairs.size === head.length &&
      new Set(labels).size < head.length
    );
  }

  #guessPosition(): void {
    const { names } = this.#table;
    const free = [...names.keys()].filter((column) => this.#isFree(column) && this.#holdsNumbers(column));
    const isAnswered = AXES.some((axis) => this.#slots[axis] !== undefined);
    const { slots, isSure } = guessUnnamed(this.#table, this.#slots, free);
    if (!isAnswered) Object.assign(this.#slots, slots);
    if (isSure && !isAnswered) return;
    const cause = names.some(Boolean)
      ? `None of ${listColumns(names, [...names.keys()])} are named as a pair of axes`
      : `The ${names.length} columns have no header`;
    this.#ask(
      'position',
      isAnswered
        ? 'A position needs at least two axes.'
        : `${cause}, so it is not known which hold the position.`,
    );
  }

  #checkPosition(isGeographic: boolean): void {
    const { names, head } = this.#table;
    for (const axis of AXES) {
      const column = this.#slots[axis];
      if (typeof column !== 'number' || this.#holdsNumbers(column)) continue;
      const row = head.texts(column).findIndex((text) => !isMissing(text));
      if (row >= 0)
        this.#ask(
          'position',
          `${columnTitle(names, column)} holds ${quote(head.texts(column)[row])} on ${head.place(row)}, which is not a number.`,
        );
    }
    if (!isGeographic) return;
    const { x, y } = this.#slots;
    if (typeof x !== 'number' || typeof y !== 'number') {
      this.#ask('position', 'Degrees need both a longitude and a latitude.');
      return;
    }
    // Ships say that they have no position with a latitude of 91.
    for (const [column, most, noun] of [
      [x, 360, 'longitude'],
      [y, 91, 'latitude'],
    ] as const) {
      const outside = head.numbers(column).filter((value) => Math.abs(value) > most);
      if (outside.length > head.length / 2)
        this.#ask(
          'isGeographic',
          `${columnTitle(names, column)} holds ${outside[0]}, which is no ${noun} in degrees.`,
        );
    }
  }

  /** Fills an open slot with the only candidate, or else with the first and a question. */
  #pick(slot: Slot, candidates: readonly number[], about: TrackQuestion['about'], purpose: string): void {
    const free = candidates.filter((column) => this.#isFree(column));
    if (this.#slots[slot] !== undefined || free.length === 0) return;
    this.#slots[slot] = free[0];
    if (free.length > 1)
      this.#ask(
        about,
        `${free.length > 2 ? 'Each of' : 'Both'} ${listColumns(this.#table.names, free)} could ${purpose}.`,
      );
  }

  #ask(about: TrackQuestion['about'], message: string): void {
    if (!this.#questions.some((question) => question.about === about))
      this.#questions.push({ about, message });
  }

  #isFree(column: number): boolean {
    return !Object.values(this.#slots).includes(column);
  }

  #holdsNumbers(column: number): boolean {
    return (
      !this.#table.dateColumns?.includes(column) && this.#table.head.numbers(column).some(Number.isFinite)
    );
  }

  #firstCell(column: number): string | undefined {
    return this.#table.head.texts(column).find((text) => !isMissing(text));
  }
}
