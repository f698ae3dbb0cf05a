// Which of the point and the comma marks decimals. Each column settles that for itself if it can.
import { quote } from '../../../model/params.ts';
import { parseDigits, parseNumber } from '../numbers.ts';
import type { DecimalMark } from '../table.ts';

/** Some rows, and their lines. */
export interface Body {
  readonly rows: readonly (readonly string[])[];
  line(row: number): number;
}

/** A cell that a column's mark was taken from. */
interface Evidence {
  readonly mark: DecimalMark;
  readonly text: string;
  readonly line: number;
  /** Otherwise it could be a thousands mark, as in 1,234. */
  readonly isSure: boolean;
}

const NAMES = { '.': 'point', ',': 'comma' };

export class DecimalMarks {
  readonly #head: Body;
  readonly #delimiter: string;
  readonly #given?: DecimalMark;
  readonly #columns = new Map<number, Evidence>();
  readonly #ambiguities = new Map<number, string>();

  constructor(head: Body, delimiter: string, given?: DecimalMark) {
    this.#head = head;
    this.#delimiter = delimiter;
    this.#given = given;
  }

  read(body: Body, column: number): Float64Array {
    const { rows } = body;
    const numbers = new Float64Array(rows.length);
    if (readDigits(body, column, numbers)) return numbers;
    const mark = this.#given ?? this.#findMark(body, column);
    let hasGaps = false;
    for (let row = 0; row < rows.length; row++) {
      const number = parseNumber(rows[row][column], mark);
      numbers[row] = number;
      if (Number.isNaN(number)) hasGaps = true;
    }
    if (hasGaps && !this.#given) this.#checkOtherMark(body, column, mark);
    return numbers;
  }

  ambiguity(columns: readonly number[]): string | undefined {
    const own = columns.map((column) => this.#ambiguities.get(column)).find(Boolean);
    const sure = columns.flatMap((column) => this.#columns.get(column) ?? []).filter(({ isSure }) => isSure);
    const other = sure.find(({ mark }) => mark !== sure[0].mark);
    return own ?? (other && describeClash(other, sure[0]));
  }

  #findMark(body: Body, column: number): DecimalMark {
    const known = this.#columns.get(column);
    if (known && !this.#ambiguities.has(column)) return known.mark;
    if (known?.isSure) return known.mark;
    const found = findEvidence(body, column);
    if (known) {
      // A later cell can confirm the guess.
      if (found?.isSure && found.mark === known.mark) {
        this.#ambiguities.delete(column);
        this.#columns.set(column, found);
      }
      return known.mark;
    }
    if (!found) return '.';
    const mark = found.isSure ? found.mark : this.#guessMark(found, column);
    this.#columns.set(column, { ...found, mark });
    return mark;
  }

  /** For a column whose numbers all have two readings, as 1,234 has. */
  #guessMark({ mark, text, line }: Evidence, column: number): DecimalMark {
    const { rows } = this.#head;
    const others = [...(rows[0]?.keys() ?? [])].flatMap((each) => findEvidence(this.#head, each) ?? []);
    const sure = new Set(others.filter(({ isSure }) => isSure).map((each) => each.mark));
    const isPointAmongCommas = mark === '.' && this.#delimiter === ',';
    if (sure.size === 1 && !(isPointAmongCommas && sure.has(','))) return [...sure][0];

    // Semicolons go with decimal commas, and other delimiters with points.
    let isUsual = (mark === ',') === (this.#delimiter === ';');
    // Points that marked thousands would leave smaller numbers without one.
    if (mark === '.' && this.#delimiter === ';')
      isUsual = !rows.some((row) => /^-?\d{1,3}$/.test(row[column]));
    if (sure.size > 0 || !isUsual) {
      this.#ambiguities.set(
        column,
        `Line ${line}: the ${NAMES[mark]} in ${quote(text)} could mark decimals or thousands.`,
      );
    }
    return mark;
  }

  #checkOtherMark(body: Body, column: number, mark: DecimalMark): void {
    const known = this.#columns.get(column);
    if (!known) return;
    const other = findEvidence(body, column, mark === '.' ? ',' : '.');
    if (!other?.isSure || (known.isSure && this.#ambiguities.has(column))) return;
    this.#ambiguities.set(column, describeClash(known, other));
    this.#columns.set(column, { ...known, isSure: true });
  }
}

/** The first cell that has one reading, with the `wanted` mark if one is given. Or else the first that has two. */
function findEvidence({ rows, line }: Body, column: number, wanted?: DecimalMark): Evidence | undefined {
  let unsure: Evidence | undefined;
  for (let row = 0; row < rows.length; row++) {
    const text = rows[row][column];
    if (!/[.,．，]/.test(text)) continue;
    const [fitsPoint, fitsComma] = [parseNumber(text, '.'), parseNumber(text, ',')].map(
      (value) => !Number.isNaN(value),
    );
    if (fitsPoint !== fitsComma) {
      const mark = fitsPoint ? '.' : ',';
      if (mark === (wanted ?? mark)) return { mark, text: text.trim(), line: line(row), isSure: true };
    } else if (fitsPoint) {
      unsure ??= { mark: /[,，]/.test(text) ? ',' : '.', text: text.trim(), line: line(row), isSure: false };
    }
  }
  return unsure;
}

/** Whether every cell was plain digits, as ids and frames are. Those need no search for a mark. */
function readDigits({ rows }: Body, column: number, numbers: Float64Array): boolean {
  for (let row = 0; row < rows.length; row++) {
    numbers[row] = parseDigits(rows[row][column]);
    if (Number.isNaN(numbers[row])) return false;
  }
  return true;
}

function describeClash(first: Evidence, second: Evidence): string {
  return `Line ${second.line}: ${quote(second.text)} has a decimal ${NAMES[second.mark]}, but ${quote(first.text)} on line ${first.line} has a ${NAMES[first.mark]}.`;
}
