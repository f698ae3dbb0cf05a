// Decides which rows are samples, and records why the others are left out.
import { quote } from '../../model/params.ts';
import { columnTitle } from '../table/columns.ts';
import { isMissing } from '../table/numbers.ts';
import { isTotal } from '../table/roles.ts';
import type { Batch, Table } from '../table/table.ts';
import type { SettledChoices, TrackQuestion } from './options.ts';
import type { Samples } from './samples.ts';

/** What a batch holds. A column that the table lacks is undefined. */
export interface BatchValues {
  readonly ids?: readonly string[];
  readonly times?: Float64Array;
  readonly axes: readonly (Float64Array | undefined)[];
}

interface RowProblem {
  /** It follows "2 rows had". */
  readonly problem: string;
  readonly column?: number;
  readonly isUnreadable?: boolean;
}

/** As TrackMate, pandas, R and databases write that a row is in no track. */
const NO_IDS = new Set(['None', 'NaN', 'nan', 'NA', '<NA>', 'N/A', '#N/A', 'null', 'NULL', '\\N']);
const NINE = '9'.charCodeAt(0);
const LARGEST = 1e30;
const UNREADABLE_TIME = 'a time that cannot be read';

export class RowFilter {
  /** Set if the first row cannot be read, which suggests that a column is the wrong one. */
  firstRowQuestion?: TrackQuestion;
  readonly #names: readonly string[];
  readonly #choices: SettledChoices;
  readonly #samples: Samples;
  readonly #inFile: string;
  readonly #limits: readonly number[];
  readonly #isNoId: (id: string) => boolean;
  readonly #numbering?: 'sure' | 'possible';
  #isAtStart = true;

  /** `file` is named in notes, if it is one of several. */
  constructor(table: Table, choices: SettledChoices, samples: Samples, file?: string) {
    const { id } = choices.columns;
    this.#names = table.names;
    this.#isNoId =
      id !== null && areInitials(table.head.texts(id)) ? (text) => text !== 'NA' && isNoId(text) : isNoId;
    this.#numbering = findNumbering(table);
    this.#choices = choices;
    this.#samples = samples;
    this.#inFile = file ? ` of ${file}` : '';
    this.#limits = choices.isGeographic ? [360, 90, LARGEST] : [LARGEST, LARGEST, LARGEST];
  }

  /** The rows to keep, or undefined for all. One that lacks only its third axis is kept. */
  keepRows(batch: Batch, cells: BatchValues): number[] | undefined {
    const { ids, times, axes } = cells;
    const isAtStart = this.#isAtStart;
    this.#isAtStart &&= batch.length === 0;
    const lastId = (batch.done >= 1 && ids?.at(-1)) || '';
    const totalRow = isTotal(lastId) && ids?.indexOf(lastId) === batch.length - 1 ? batch.length - 1 : -1;
    const numbering = isAtStart && batch.length > 0 ? this.#numbering : undefined;
    const isClean =
      totalRow < 0 &&
      !numbering &&
      !ids?.some(this.#isNoId) &&
      (!times || isWithin(times, LARGEST)) &&
      axes.every((values, axis) => !values || isWithin(values, this.#limits[axis]));
    if (isClean) return undefined;

    const texts: (readonly string[])[] = [];
    const rows: number[] = [];
    for (let row = 0; row < batch.length; row++) {
      const textOf = (column: number): string => {
        texts[column] ??= batch.texts(column);
        return texts[column][row];
      };
      const place = (): string => batch.place(row) + this.#inFile;
      let found = this.#findProblem(cells, row, textOf);
      if (row === totalRow) found = { problem: 'the totals of the table' };
      if (row === 0 && numbering === 'sure') found = { problem: 'the numbers of the columns' };
      if (!found) {
        if (row === 0 && numbering)
          this.#samples.repaired.add(
            'what could be the numbers of the columns, but was read as a sample',
            place,
          );
        rows.push(row);
        if (axes[2] && Number.isNaN(axes[2][row])) {
          this.#samples.repaired.add(
            `no ${this.#title(this.#choices.columns.z as number)}, so it was taken from the rest of the track, or else as 0`,
            place,
          );
        }
        continue;
      }
      const { problem, column } = found;
      const cell = column === undefined ? '' : `${quote(textOf(column))} in ${this.#title(column)}`;
      if (isAtStart && row === 0 && found.isUnreadable) {
        const about = problem === UNREADABLE_TIME ? 'time' : 'position';
        this.firstRowQuestion = { about, message: `On ${batch.place(row)} there is ${problem}: ${cell}.` };
      }
      this.#samples.leftOut.add(problem, () => (cell ? `${place()}, ${cell}` : place()));
    }
    return rows;
  }

  #findProblem(
    { ids, times, axes }: BatchValues,
    row: number,
    textOf: (column: number) => string,
  ): RowProblem | undefined {
    const { columns, isGeographic } = this.#choices;
    for (let axis = 0; axis < 3; axis++) {
      const value = axes[axis]?.[row] ?? 0;
      if (Math.abs(value) <= this.#limits[axis]) continue;
      const column = [columns.x, columns.y, columns.z][axis] as number;
      if (!Number.isNaN(value))
        return {
          problem: isGeographic ? 'a position that is not on Earth' : 'a position beyond ±1e30',
          column,
        };
      if (!isMissing(textOf(column)))
        return { problem: 'a position that is not a number', column, isUnreadable: true };
      if (axis < 2 || !axes[0] || !axes[1]) return { problem: 'no position' };
    }
    if (times && !(Math.abs(times[row]) <= LARGEST)) {
      const sources = [columns.time, columns.date].filter((column) => column !== null);
      if (sources.some((column) => isMissing(textOf(column)) || /^(0|-1)$/.test(textOf(column))))
        return { problem: 'no time' };
      return { problem: UNREADABLE_TIME, column: sources[0], isUnreadable: true };
    }
    return ids && this.#isNoId(ids[row]) ? { problem: `no ${this.#title(columns.id as number)}` } : undefined;
  }

  #title(column: number): string {
    return columnTitle(this.#names, column);
  }
}

/** Most ids are long or start with a digit, and need no looking up. */
function isNoId(id: string): boolean {
  return id === '' || (id.length <= 4 && id.charCodeAt(0) > NINE && NO_IDS.has(id));
}

/** Among ids such as `EU` and `JB`, `NA` is a real id and not a missing value. */
function areInitials(ids: readonly string[]): boolean {
  const others = ids.filter((id) => !isNoId(id));
  return others.length > 0 && others.every((id) => /^[A-Z]{2}$/.test(id));
}

/** pandas gives unnamed columns the header 0, 1, 2. Such a row is surely a header if some column has no other whole number. */
function findNumbering({ names, head, isDelimited }: Table): 'sure' | 'possible' | undefined {
  if (!isDelimited || names.some(Boolean) || head.length < 2) return undefined;
  const all = names.map((_, column) => head.texts(column));
  const hasIndex = all[0][0] === '';
  const columns = all.slice(hasIndex ? 1 : 0);
  if (!columns.every(([first], column) => first === String(column))) return undefined;
  const differs = columns.some((cells) => !cells.slice(1).some((cell) => /^-?\d+$/.test(cell)));
  return hasIndex || (differs && columns.length > 2) ? 'sure' : 'possible';
}

function isWithin(values: Float64Array, limit: number): boolean {
  for (let i = 0; i < values.length; i++) if (!(Math.abs(values[i]) <= limit)) return false;
  return true;
}
