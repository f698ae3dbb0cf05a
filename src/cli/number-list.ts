import { formatNumber, type NumberParam, quote } from '../model/params.ts';
import { parseValue } from '../model/parse-value.ts';

const MOST_NUMBERS = 100_000;

/** Reads whole numbers and ranges of them, as in 1-20,35. Each comes once, in the order given. */
export function parseNumberList(option: string, param: NumberParam, text: string): number[] {
  const numbers = new Set<number>();
  for (const item of text.split(',')) {
    const match = /^(\d+)(?:-(\d+))?$/.exec(item.trim());
    if (!match) throw new RangeError(`${option} takes numbers and ranges, as in 1-4,7, not ${quote(text)}.`);
    const [first, last] = [match[1], match[2] ?? match[1]].map((end) =>
      parseValue(`Each of ${option}`, param, end),
    );
    const count = Math.abs(last - first) + 1;
    if (numbers.size + count > MOST_NUMBERS)
      throw new RangeError(`${option} takes at most ${formatNumber(MOST_NUMBERS)} numbers.`);
    for (let i = 0; i < count; i++) numbers.add(first + i * Math.sign(last - first));
  }
  return [...numbers];
}
