import { openSource } from '../file-source.ts';
import { openFormat } from './formats/index.ts';
import { withHemispheres } from './hemispheres.ts';
import type { Table, TableOptions } from './table.ts';

/** Reads the start of a file, gzipped or not, and loads the reader for its format. */
export async function openTable(file: Blob, options: TableOptions = {}): Promise<Table> {
  const source = await openSource(file);
  const table = await openFormat(source);
  if (table) return table;
  const { openDelimited } = await import('./delimited/index.ts');
  return withHemispheres(await openDelimited(source, options));
}
