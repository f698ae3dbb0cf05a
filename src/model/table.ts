import type { UniformValues } from '../gpu/backend.ts';
import type { Shader } from '../gpu/shader.ts';
import { checkRecords, Data } from './data.ts';
import { formatNumber } from './params.ts';
import type { Layer, Sight } from './picture.ts';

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
  /** In place of a kernel or `records`: gives the table's first records for each frame. */
  recordsAt?(time: number, sight: Sight): Float32Array;
  /** More uniforms for the kernel. It runs again before a frame in which they have changed. */
  readonly animate?: Layer['animate'];
  /**
   * Makes the table a cache. It gives a number for each row, which names all that the row depends on from frame to
   * frame. A row is filled when its number is not the one that it was last filled for. 0 leaves it alone.
   */
  rowKeysAt?(time: number, sight: Sight): ArrayLike<number>;
}

/** Tables, by their names in the WGSL. */
export type Tables = Readonly<Record<string, Table | Data>>;

/** Returns a view of the records' bits. */
export function checkCells(title: string, { width, height }: Table, records: unknown): Uint32Array {
  const words = checkRecords(title, records);
  if (words.length === 4 * width * height) return words;
  throw new RangeError(
    `${title} needs ${formatNumber(4 * width * height)} numbers, four for each cell, not ${formatNumber(words.length)}.`,
  );
}

/** Whether it can change from frame to frame: it has a function of the frame, uses `lib::frame`, or reads such a table. */
export function isAnimated(table: Table | Data): boolean {
  if (table instanceof Data) return false;
  const { shader, tables } = table;
  return (
    frameFunctions(table).some(Boolean) ||
    Boolean(shader && (usesFrame(shader) || readsAnimated(shader, tables)))
  );
}

export function frameFunctions({ recordsAt, animate, rowKeysAt }: Table): (object | undefined)[] {
  return [recordsAt, animate, rowKeysAt];
}

export function usesFrame({ bindings }: Shader): boolean {
  return bindings.some(({ name, file }) => !file && name === 'frame');
}

/** The tables, among these, that a shader declares. */
export function tablesRead({ bindings }: Shader, tables: Tables = {}): (Table | Data)[] {
  return bindings.flatMap(({ name, file, kind }) => (file && kind !== 'uniform' && tables[name]) || []);
}

export function readsAnimated(shader: Shader, tables?: Tables): boolean {
  return tablesRead(shader, tables).some(isAnimated);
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
