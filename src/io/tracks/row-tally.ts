import { countOf } from '../../model/count-of.ts';

/** Counts the rows that had each problem, and remembers where the first of them was. */
export class RowTally {
  readonly #areLeftOut: boolean;
  readonly #tallies = new Map<string, { count: number; first: string }>();

  constructor(rows: 'left out' | 'kept') {
    this.#areLeftOut = rows === 'left out';
  }

  /** `problem` follows "2 rows had". */
  add(problem: string, findPlace: () => string): void {
    const tally = this.#tallies.get(problem);
    if (tally) tally.count++;
    else this.#tallies.set(problem, { count: 1, first: findPlace() });
  }

  get isEmpty(): boolean {
    return this.#tallies.size === 0;
  }

  has(problem: string): boolean {
    return this.#tallies.has(problem);
  }

  sentences(): string[] {
    return Array.from(this.#tallies, ([problem, { count, first }]) => {
      const fate = this.#areLeftOut ? `, and ${count === 1 ? 'was' : 'were'} left out` : '';
      return `${countOf(count, 'row')} had ${problem}${fate} (${count === 1 ? '' : 'first: '}${first}).`;
    });
  }
}
