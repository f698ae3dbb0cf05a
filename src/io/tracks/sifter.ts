// Which rows are samples, and why the others are not.
import { quote } from '../../model/params.ts';
import { isMissing } from '../table/numbers.ts';
import { isTotal } from '../table/roles.ts';
import type { Batch } from '../table/table.ts';
import { titleOf } from './columns.ts';
import type { SettledChoices, TrackQuestion } from './options.ts';
import type { Samples } from './samples.ts';

/** What a batch holds. A column that the table lacks is undefined. */
export interface Cells {
  readonly ids?: readonly string[];
  readonly times?: Float64Array;
  readonly axes: readonly (Float64Array | undefined)[];
}

interface Fault {
  /** It follows "2 rows had". */
  readonly trouble: string;
  readonly column?: number;
  readonly isUnreadable?: boolean;
}

const LARGEST = 1e30;
const UNREADABLE_TIME = 'a time that cannot be read';

export class Sifter {
  /** Of the first row. It may well show that a column is the wrong one. */
  firstFault?: TrackQuestion;
  readonly #names: readonly string[];
  readonly #choices: SettledChoices;
  readonly #samples: Samples;
  readonly #inFile: string;
  readonly #limits: readonly number[];
  #isAtStart = true;

  /** `file` is named in notes, if it is one of several. */
  constructor(names: readonly string[], choices: SettledChoices, samples: Samples, file?: string) {
    this.#names = names;
    this.#choices = choices;
    this.#samples = samples;
    this.#inFile = file ? ` of ${file}` : '';
    this.#limits = choices.isGeographic ? [360, 90, LARGEST] : [LARGEST, LARGEST, LARGEST];
  }

  /** The rows to keep, or undefined for all. One that lacks only its third axis is kept. */
  sift(batch: Batch, cells: Cells): number[] | undefined {
    const { ids, times, axes } = cells;
    const isAtStart = this.#isAtStart;
    this.#isAtStart &&= batch.length === 0;
    const lastId = (batch.done >= 1 && ids?.at(-1)) || '';
    const totalRow = isTotal(lastId) && ids?.indexOf(lastId) === batch.length - 1 ? batch.length - 1 : -1;
    const isClean =
      totalRow < 0 &&
      !ids?.some(isNoId) &&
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
      const fault: Fault | undefined =
        row === totalRow ? { trouble: 'the totals of the table' } : this.#findFault(cells, row, textOf);
      if (!fault) {
        rows.push(row);
        if (axes[2] && Number.isNaN(axes[2][row])) {
          this.#samples.mended.add(
            `no ${this.#title(this.#choices.columns.z as number)}, so it was taken from the rest of the track, or else as 0`,
            place,
          );
        }
        continue;
      }
      const { trouble, column } = fault;
      const cell = column === undefined ? '' : `${quote(textOf(column))} in ${this.#title(column)}`;
      if (isAtStart && row === 0 && fault.isUnreadable) {
        const about = trouble === UNREADABLE_TIME ? 'time' : 'position';
        this.firstFault = { about, message: `On ${batch.place(row)} there is ${trouble}: ${cell}.` };
      }
      this.#samples.leftOut.add(trouble, () => (cell ? `${place()}, ${cell}` : place()));
    }
    return rows;
  }

  #findFault(
    { ids, times, axes }: Cells,
    row: number,
    textOf: (column: number) => string,
  ): Fault | undefined {
    const { columns, isGeographic } = this.#choices;
    for (let axis = 0; axis < 3; axis++) {
      const value = axes[axis]?.[row] ?? 0;
      if (Math.abs(value) <= this.#limits[axis]) continue;
      const column = [columns.x, columns.y, columns.z][axis] as number;
      if (!Number.isNaN(value))
        return {
          trouble: isGeographic ? 'a position that is not on Earth' : 'a position beyond ±1e30',
          column,
        };
      if (!isMissing(textOf(column)))
        return { trouble: 'a position that is not a number', column, isUnreadable: true };
      if (axis < 2 || !axes[0] || !axes[1]) return { trouble: 'no position' };
    }
    if (times && !(Math.abs(times[row]) <= LARGEST)) {
      const sources = [columns.time, columns.date].filter((column) => column !== null);
      if (sources.some((column) => isMissing(textOf(column)))) return { trouble: 'no time' };
      return { trouble: UNREADABLE_TIME, column: sources[0], isUnreadable: true };
    }
    return ids && isNoId(ids[row]) ? { trouble: `no ${this.#title(columns.id as number)}` } : undefined;
  }

  #title(column: number): string {
    return titleOf(this.#names, column);
  }
}

/** TrackMate writes `None` for a spot that is in no track. `NA` could be a name. */
function isNoId(id: string): boolean {
  return id === '' || id === 'None' || id === 'NaN' || id === 'nan';
}

function isWithin(values: Float64Array, limit: number): boolean {
  for (let i = 0; i < values.length; i++) if (!(Math.abs(values[i]) <= limit)) return false;
  return true;
}
