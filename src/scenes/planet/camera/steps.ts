import type { Computation } from '../../../index.ts';

/** Like `items.map`, with a pause after each item. */
export function* mapInSteps<Item, Result>(
  items: readonly Item[],
  convert: (item: Item) => Result,
): Computation<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(convert(item));
    yield;
  }
  return results;
}
