import { countOf } from '../../model/count-of.ts';

/** Counts the rows that had each trouble, and remembers where the first was. */
export class Troubles {
  readonly #tallies = new Map<string, { count: number; first: string }>();

  /** `trouble` follows "2 rows had". */
  add(trouble: string, describe: () => string): void {
    const tally = this.#tallies.get(trouble);
    if (tally) tally.count++;
    else this.#tallies.set(trouble, { count: 1, first: describe() });
  }

  get isEmpty(): boolean {
    return this.#tallies.size === 0;
  }

  has(trouble: string): boolean {
    return this.#tallies.has(trouble);
  }

  describe(isLeftOut: boolean): string[] {
    return Array.from(this.#tallies, ([trouble, { count, first }]) => {
      const fate = isLeftOut ? `, and ${count === 1 ? 'was' : 'were'} left out` : '';
      return `${countOf(count, 'row')} had ${trouble}${fate} (${count === 1 ? '' : 'first: '}${first}).`;
    });
  }
}
