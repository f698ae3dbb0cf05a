import type { Batch, Table } from './table.ts';

/** The same table, with each batch changed. */
export function mapBatches(table: Table, change: (batch: Batch) => Batch, names = table.names): Table {
  // The original's notes grow as it is read, so the new table inherits its members and does not copy them.
  return Object.setPrototypeOf(
    {
      names,
      head: change(table.head),
      async *batches() {
        for await (const batch of table.batches()) yield change(batch);
      },
    },
    table,
  );
}
