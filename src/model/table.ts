import type { UniformValues } from '../gpu/backend.ts';
import type { Shader } from '../gpu/shader.ts';
import { checkRecords, Data } from './data.ts';
import { formatNumber } from './params.ts';

/** A grid of records, from a kernel or from an array. It is kept until something here changes. */
export interface Table {
  readonly width: number;
  readonly height: number;
  /** The kernel, which is called once for each cell. */
  readonly shader?: Shader;
  readonly uniforms?: Readonly<Record<string, UniformValues>>;
  /** The tables that the kernel reads. */
  readonly tables?: Tables;
  /** In place of a kernel: four numbers for each cell, row by row, which must not change. A function fetches them. */
  readonly records?: Float32Array | (() => Promise<Float32Array>);
}

/** By their names in the WGSL. */
export type Tables = Readonly<Record<string, Table | Data>>;

/** Returns a view of the records' bits. */
export function checkCells(title: string, { width, height }: Table, records: unknown): Uint32Array {
  const words = checkRecords(title, records);
  if (words.length === 4 * width * height) return words;
  throw new RangeError(
    `${title} needs ${formatNumber(4 * width * height)} numbers, four for each cell, not ${formatNumber(words.length)}.`,
  );
}

/** Whether it is filled again for each frame: its kernel uses `lib::frame`, or reads a table that does. */
export function isAnimated(table: Table | Data): boolean {
  if (table instanceof Data) return false;
  const { shader, tables = {} } = table;
  return Boolean(
    shader?.bindings.some(({ name, file }) =>
      file ? name in tables && isAnimated(tables[name]) : name === 'frame',
    ),
  );
}

/** The tables of these owners and all that they depend on, once each, and each after its inputs. */
export function tablesInOrder(owners: readonly { readonly tables?: Tables }[]): (Table | Data)[] {
  const found = new Set<Table | Data>();
  const visit = (tables: Tables = {}): void => {
    for (const table of Object.values(tables)) {
      if (!found.has(table) && !(table instanceof Data)) visit(table.tables);
      found.add(table);
    }
  };
  for (const { tables } of owners) visit(tables);
  return [...found];
}
