import {
  type Field as ArrowField,
  type Table as ArrowTable,
  CompressionType,
  setCompressionCodec,
  Type,
  tableFromIPC,
} from '@uwdata/flechette';
import { decompressZstd } from 'hyparquet-compressors';
import lz4 from 'lz4js';
import type { FileSource } from '../../file-source.ts';
import type { Table } from '../table.ts';
import { damaged, readBytes } from './bytes.ts';
import { BATCH_ROWS } from './column-block.ts';
import { type Field, openColumnar, type RowGroup } from './columnar.ts';
import { findGeometryType } from './geoarrow.ts';

const MOST_BYTES = 1000e6;

const BINARY: readonly number[] = [
  Type.Binary,
  Type.LargeBinary,
  Type.BinaryView,
  Type.FixedSizeBinary,
  Type.Interval,
];
/** Ticks in a second, indexed by Arrow's `TimeUnit`. */
const TICKS = [1, 1e3, 1e6, 1e9];

export async function openArrow(source: FileSource): Promise<Table> {
  const bytes = await readBytes(source, 'Arrow', MOST_BYTES);
  const encode = (): never => {
    throw new Error('Arrow is only read.');
  };
  setCompressionCodec(CompressionType.LZ4_FRAME, {
    decode: (frame, size) => lz4.decompress(frame, size),
    encode,
  });
  // The copy starts on a boundary that floats can be read from.
  setCompressionCodec(CompressionType.ZSTD, { decode: (frame) => decompressZstd(frame).slice(), encode });
  let table: ArrowTable;
  try {
    table = tableFromIPC(bytes, { useBigInt: true, useGeoJSON: true });
  } catch (error) {
    throw damaged('Arrow', error);
  }
  const all = table.schema.fields;
  const kept = all.filter((field) => !isBinary(field));

  async function* groups(): AsyncGenerator<RowGroup> {
    for (let first = 0; first < table.numRows; first += BATCH_ROWS) {
      const length = Math.min(BATCH_ROWS, table.numRows - first);
      const columns: unknown[][] = [];
      const read = (field: ArrowField): unknown[] => {
        const column = table.getChildAt(all.indexOf(field));
        const ticks = ticksASecond(field);
        const values = new Array(length);
        try {
          for (let row = 0; row < length; row++) {
            const value = column.at(first + row);
            values[row] = ticks && value !== null ? Number(value) / ticks : value;
          }
        } catch (error) {
          throw damaged('Arrow', error, ` from row ${first + 1} on`);
        }
        return values;
      };
      yield { length, column: (index) => (columns[index] ??= read(kept[index])) };
    }
  }

  return openColumnar({
    format: 'Arrow',
    fields: kept.map(describe),
    rowCount: table.numRows,
    binary: all.filter(isBinary).map(({ name }) => name),
    groups,
  });
}

function valueType({ type }: ArrowField): ArrowField['type'] {
  return type.typeId === Type.Dictionary ? type.dictionary : type;
}

function geometryEncoding({ metadata }: ArrowField): string {
  return /^geoarrow\.(\w+)$/.exec(metadata?.get('ARROW:extension:name') ?? '')?.[1] ?? '';
}

/** Whether the library turns it into GeoJSON. */
function isGeometry(field: ArrowField): boolean {
  return /^wk[bt]$/.test(geometryEncoding(field));
}

function isBinary(field: ArrowField): boolean {
  return BINARY.includes(valueType(field).typeId) && !isGeometry(field);
}

/** The library gives dates in milliseconds, and other times in the unit that they are stored in. */
function ticksASecond(field: ArrowField): number | undefined {
  const type = valueType(field);
  if (type.typeId === Type.Timestamp || type.typeId === Type.Date) return 1e3;
  return type.typeId === Type.Duration || type.typeId === Type.Time ? TICKS[type.unit] : undefined;
}

/** GeoArrow names the innermost list after its numbers, such as `xym`. */
function countAxes({ name, type }: ArrowField): number {
  if ('children' in type) return countAxes(type.children[0]);
  return name === 'xym' ? 2 : 3;
}

function describe(field: ArrowField): Field {
  const { name } = field;
  const type = valueType(field);
  const geometryType = findGeometryType(geometryEncoding(field));
  if (geometryType || isGeometry(field))
    return { name, kind: 'geometry', geometryType, axes: countAxes(field) };
  if ('children' in type && type.typeId !== Type.RunEndEncoded) return { name, kind: 'nested' };
  if (type.typeId === Type.Timestamp || type.typeId === Type.Date) return { name, kind: 'date' };
  return { name, kind: 'plain', unit: ticksASecond(field) ? 's' : undefined };
}
