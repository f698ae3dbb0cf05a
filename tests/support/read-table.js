import { readFileSync } from 'node:fs';
import { openTable } from '../../src/io/table/index.ts';

export const formatFixture = (name) => readFileSync(new URL(`../fixtures/formats/${name}`, import.meta.url));

/** A whole table. Each of its `rows` is the cells' texts, with commas. */
export async function readTable(content, name = '') {
  const table = await openTable(new File([content], name));
  const { format, names, units, roles, dateColumns, up } = table;
  const texts = names.map(() => []);
  const numbers = names.map(() => []);
  const [places, shares] = [[], []];
  for await (const batch of table.batches()) {
    for (const column of names.keys()) {
      texts[column].push(...batch.texts(column));
      numbers[column].push(...batch.numbers(column));
    }
    for (let row = 0; row < batch.length; row++) places.push(batch.place(row));
    shares.push(batch.done);
  }
  const rows = places.map((_, row) => texts.map((column) => column[row]).join());
  const { notes, closed } = table;
  return {
    format,
    names,
    units,
    roles,
    dateColumns,
    up,
    notes,
    closed,
    rows,
    texts,
    numbers,
    places,
    shares,
  };
}
