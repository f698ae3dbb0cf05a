import { Data } from '../model/data.ts';
import { frameFunctions, type Table } from '../model/table.ts';
import type { DataVersions } from './data-versions.ts';

export interface KeyedTable {
  readonly table: Table | Data;
  /** The same for tables that can share a texture. */
  readonly key: string;
  /** The same for tables that have the same contents. */
  readonly stamp: number;
}

const serials = new WeakMap<object, number>();
let lastSerial = 0;

/** `tables` must list each table after its inputs. A table with the same key as an `earlier` table gets that table's stamp. */
export function keyTables(
  tables: readonly (Table | Data)[],
  versions: DataVersions,
  earlier: Iterable<KeyedTable>,
): KeyedTable[] {
  const stampsByKey = new Map(Array.from(earlier, ({ key, stamp }) => [key, stamp]));
  const stamps = new Map<Table | Data, number>();
  return tables.map((table) => {
    const isData = table instanceof Data;
    // Data keeps its texture through updates, so that only the rows that changed are sent.
    const key = isData ? `data ${serial(table)}` : recipe(table, stamps);
    const stamp = isData ? serial(versions.get(table) as object) : (stampsByKey.get(key) ?? ++lastSerial);
    stamps.set(table, stamp);
    stampsByKey.set(key, stamp);
    return { table, key, stamp };
  });
}

/** All that a table's contents depend on. An input that its kernel does not read is no part of that. */
function recipe(table: Table, stamps: ReadonlyMap<Table | Data, number>): string {
  const { width, height, shader, records, uniforms = {}, tables = {} } = table;
  const sources = [records, ...frameFunctions(table)].map((source) => source && serial(source));
  if (!shader) return `${width} ${height} records ${sources}`;
  const inputs = shader.bindings
    .filter(({ file }) => file)
    .map((binding) => {
      if (binding.kind !== 'uniform') return stamps.get(tables[binding.name]);
      const values = binding.fields.map(({ name }) => uniforms[binding.name]?.[name]);
      return values.map((value) => (typeof value === 'object' ? Array.from(value) : value));
    });
  return `${width} ${height} ${shader.id} ${sources} ${inputs.join(' ')}`;
}

function serial(object: object): number {
  if (!serials.has(object)) serials.set(object, ++lastSerial);
  return serials.get(object) as number;
}
