import type { Batch, Table } from './table.ts';

/** The same table, with each batch changed. */
export function mapBatches(table: Table, change: (batch: Batch) => Batch, names = table.names): Table {
  // The table's own notes and doubts change as it is read, so they are looked up through it.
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
