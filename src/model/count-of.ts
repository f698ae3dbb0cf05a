import { formatNumber } from './params.ts';

/** Such as `1 row` or `1,200 rows`. */
export function countOf(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}
