import { wkbToGeoJSON } from '@uwdata/wk-geojson';
import {
  asyncBufferFromBlob,
  type Compressors,
  type FileMetaData,
  type ParquetScan,
  parquetMetadataAsync,
  parquetScan,
  parquetSchema,
  type SchemaTree,
} from 'hyparquet';
import {
  decompressBrotli,
  decompressGzip,
  decompressLz4,
  decompressLz4Raw,
  decompressZstd,
} from 'hyparquet-compressors';
import type { FileSource } from '../../file-source.ts';
import type { Table } from '../table.ts';
import { damaged } from './bytes.ts';
import { type Field, openColumnar, type RowGroup } from './columnar.ts';
import { findGeometryType } from './geoarrow.ts';

/** Snappy is left to hyparquet itself. The faster one is WebAssembly, which a Content Security Policy may forbid. */
const compressors: Compressors = {
  BROTLI: decompressBrotli,
  GZIP: decompressGzip,
  LZ4: decompressLz4,
  LZ4_RAW: decompressLz4Raw,
  ZSTD: (input) => decompressZstd(input),
};

const readGeometry = (bytes?: Uint8Array) => bytes && wkbToGeoJSON(bytes);

/** The library's own dates would stop at milliseconds, and its geometries give an M where the height should be. */
const parsers = {
  geometryFromBytes: readGeometry,
  geographyFromBytes: readGeometry,
  timestampFromMilliseconds: (count: bigint) => Number(count) / 1e3,
  timestampFromMicroseconds: (count: bigint) => Number(count) / 1e6,
  timestampFromNanoseconds: (count: bigint) => Number(count / 1000n) / 1e6,
  dateFromDays: (days: number) => days * 86400,
};

const TIME_UNITS = { MILLIS: 'ms', MICROS: 'µs', NANOS: 'ns' };

export async function openParquet(source: FileSource): Promise<Table> {
  const { scan, fields, binary } = await readFooter(await source.blob()).catch((error) => {
    throw damaged('Parquet', error);
  });

  async function* groups(): AsyncGenerator<RowGroup> {
    for (const { rowStart, rowEnd } of scan.ranges) {
      const values: ArrayLike<unknown>[] = [];
      try {
        for (const { name } of fields) values.push(await scan.readColumn({ column: name, rowStart, rowEnd }));
      } catch (error) {
        throw damaged('Parquet', error, ` from row ${rowStart + 1} on`);
      }
      yield { length: rowEnd - rowStart, column: (index) => values[index] };
    }
  }

  return openColumnar({
    format: 'Parquet',
    fields,
    rowCount: Number(scan.metadata.num_rows),
    binary,
    groups,
  });
}

async function readFooter(blob: Blob): Promise<{ scan: ParquetScan; fields: Field[]; binary: string[] }> {
  const file = asyncBufferFromBlob(blob);
  const metadata = await parquetMetadataAsync(file);
  checkOffsets(metadata, blob.size);
  const columns = parquetSchema(metadata).children;
  const geo = JSON.parse(metadata.key_value_metadata?.find(({ key }) => key === 'geo')?.value ?? '{}');
  return {
    scan: await parquetScan({ file, metadata, compressors, parsers, useOffsetIndex: false }),
    fields: columns
      .filter((column) => !isBinary(column))
      .map((column) => describe(column, findGeometryType(geo.columns?.[column.element.name]?.encoding))),
    binary: columns.filter(isBinary).map(({ element }) => element.name),
  };
}

/** A damaged footer can point anywhere, and Node aborts when a Blob is sliced far out of its range. */
function checkOffsets({ row_groups }: FileMetaData, size: number): void {
  for (const { meta_data: chunk } of row_groups.flatMap(({ columns }) => columns)) {
    const offsets = [
      chunk?.data_page_offset,
      chunk?.dictionary_page_offset ?? 0n,
      chunk?.total_compressed_size,
    ];
    if (!offsets.every((offset) => typeof offset === 'bigint' && offset >= 0 && offset <= size))
      throw new RangeError('it points outside itself');
  }
}

function isBinary({ element: { type, converted_type, logical_type } }: SchemaTree): boolean {
  if (converted_type === 'BSON' || converted_type === 'INTERVAL') return true;
  return type === 'FIXED_LEN_BYTE_ARRAY' && !converted_type && !logical_type;
}

function describe({ element, children }: SchemaTree, geometryType?: string): Field {
  const { name, type, converted_type: old = '', logical_type: logical } = element;
  if (geometryType) return { name, kind: 'geometry', geometryType };
  if (logical?.type === 'GEOMETRY' || logical?.type === 'GEOGRAPHY')
    return { name, kind: 'geometry', crs: logical.crs };
  if (children.length > 0 || element.repetition_type === 'REPEATED' || old === 'JSON')
    return { name, kind: 'nested' };
  if (type === 'INT96' || logical?.type === 'TIMESTAMP' || /^(DATE|TIMESTAMP)/.test(old))
    return { name, kind: 'date' };
  return { name, kind: 'plain', unit: logical?.type === 'TIME' ? TIME_UNITS[logical.unit] : undefined };
}
