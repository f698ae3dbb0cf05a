// What Parquet and Arrow share: a schema, and groups of rows that are stored by column.

import { formatNumber } from '../../../model/params.ts';
import { MOST_SAMPLES } from '../../../model/tracks.ts';
import type { Table } from '../table.ts';
import { collectTable } from './collected-table.ts';
import { Collector } from './collector.ts';
import {
  BATCH_ROWS,
  type Cell,
  type ColumnBlock,
  HEAD_ROWS,
  sliceBatch,
  splitBatches,
} from './column-block.ts';
import { toGeoJson } from './geoarrow.ts';
import { readCrs, readFeature } from './geojson.ts';
import { ItemReader } from './items.ts';

export interface Field {
  readonly name: string;
  /** Dates are seconds since 1970. Geometries are GeoJSON, unless they have a `geometryType`. */
  readonly kind: 'plain' | 'date' | 'nested' | 'geometry';
  readonly unit?: string;
  readonly crs?: string;
  /** Of a geometry that comes as bare coordinates. */
  readonly geometryType?: string;
  readonly axes?: number;
}

export interface RowGroup {
  readonly length: number;
  column(index: number): ArrayLike<unknown>;
}

export interface ColumnarFile {
  readonly format: string;
  readonly fields: readonly Field[];
  readonly rowCount: number;
  /** The names of the columns that hold bare bytes, which are not among the fields. */
  readonly binary: readonly string[];
  groups(): AsyncGenerator<RowGroup>;
}

export async function openColumnar(file: ColumnarFile): Promise<Table> {
  const { format, fields, rowCount } = file;
  if (rowCount > MOST_SAMPLES) {
    throw new RangeError(
      `There can be ${formatNumber(MOST_SAMPLES)} samples, and this file has ${formatNumber(rowCount)} rows.`,
    );
  }
  const collector = new Collector(format);
  for (const name of file.binary) collector.omissions.field(name, 'a column cannot hold bare bytes');
  if (fields.some(({ kind }) => kind === 'nested' || kind === 'geometry'))
    return collectTable(collector, readAsItems(file, collector));

  const groups = file.groups();
  const { value: first = { length: 0, column: () => [] } } = await groups.next();
  return {
    format,
    names: fields.map(({ name }) => name),
    units: fields.map(({ unit }) => unit ?? ''),
    dateColumns: fields.flatMap(({ kind }, column) => (kind === 'date' ? [column] : [])),
    head: sliceBatch(toBlock(first, 0), 0, HEAD_ROWS, 0),
    notes: collector.omissions.sentences(),
    async *batches() {
      let before = first.length;
      yield* splitBatches(toBlock(first, 0), 0, before / rowCount);
      for await (const group of groups) {
        yield* splitBatches(toBlock(group, before), before / rowCount, (before + group.length) / rowCount);
        before += group.length;
      }
    },
  };
}

function toBlock(group: RowGroup, before: number): ColumnBlock {
  return {
    length: group.length,
    column: (index) => group.column(index) as ArrayLike<Cell>,
    place: (row) => `row ${before + row + 1}`,
  };
}

/** Rows with lists, structs or geometries are read as JSON's objects are. */
async function* readAsItems(
  { fields, rowCount, groups }: ColumnarFile,
  collector: Collector,
): AsyncGenerator<number> {
  const items = new ItemReader(collector);
  const geometry = fields.find(({ kind }) => kind === 'geometry');
  if (geometry) readCrs(collector, geometry.crs);
  for (const field of fields) {
    if (field.kind === 'date') collector.dates.add(field.name);
    if (field.kind === 'geometry' && field !== geometry)
      collector.omissions.field(field.name, 'only the first geometry is read');
  }
  const kept = fields.flatMap((field, index) => (field.kind === 'geometry' ? [] : [index]));
  let number = 0;
  for await (const group of groups()) {
    const columns = fields.map((_, index) => group.column(index));
    const shapes = geometry && columns[fields.indexOf(geometry)];
    for (let row = 0; row < group.length; row++) {
      const value = Object.fromEntries(kept.map((index) => [fields[index].name, columns[index][row]]));
      const place = `row ${++number}`;
      if (shapes) {
        const shape = geometry.geometryType
          ? toGeoJson(geometry.geometryType, shapes[row], geometry.axes)
          : shapes[row];
        readFeature(collector, { geometry: shape, properties: value }, place);
      } else items.read({ value, number, place });
      if (collector.lines.length + collector.points.length >= BATCH_ROWS) yield number / rowCount;
    }
  }
  yield 1;
}
