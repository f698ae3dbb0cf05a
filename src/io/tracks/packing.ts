// Tracks as they leave a Worker. Buffers move at no cost, but a million strings would be copied in one long task.
import { type Computation, isPause } from '../../curves/computation.ts';
import { nextTask, runInSlices } from '../../model/tasks.ts';
import type { ParsedTracks } from './options.ts';
import type { OtherValues } from './other-columns.ts';

/** Pieces of a list, each as JSON in UTF-8. */
type PackedTexts = readonly Uint8Array[];
type PackedColumn = Float64Array | { readonly codes: Uint32Array; readonly labels: PackedTexts };

export interface PackedTracks extends Omit<ParsedTracks, 'ids' | 'columns'> {
  readonly ids: PackedTexts;
  readonly columns: readonly (readonly [string, PackedColumn])[];
}

const TEXTS_PER_PIECE = 4096;

export function packTexts(texts: readonly string[]): PackedTexts {
  const encoder = new TextEncoder();
  return Array.from({ length: Math.ceil(texts.length / TEXTS_PER_PIECE) }, (_, piece) =>
    encoder.encode(JSON.stringify(texts.slice(piece * TEXTS_PER_PIECE, (piece + 1) * TEXTS_PER_PIECE))),
  );
}

export function packColumn(values: OtherValues): PackedColumn {
  return 'codes' in values ? { codes: values.codes, labels: packTexts(values.labels) } : values;
}

export function buffersOf({ ids, starts, times, positions, columns }: PackedTracks): ArrayBufferLike[] {
  const others = columns.flatMap<ArrayBufferView>(([, column]) =>
    'codes' in column ? [column.codes, ...column.labels] : [column],
  );
  return [...ids, starts, times, positions, ...others].map(({ buffer }) => buffer);
}

export async function unpack(packed: PackedTracks): Promise<ParsedTracks> {
  const columns: [string, Float64Array | string[]][] = [];
  for (const [name, column] of packed.columns)
    columns.push([name, 'codes' in column ? await unpackCoded(column.codes, column.labels) : column]);
  return { ...packed, ids: await runInSlices(unpackTexts(packed.ids)), columns: Object.fromEntries(columns) };
}

async function unpackCoded(codes: Uint32Array, packedLabels: PackedTexts): Promise<string[]> {
  const labels = await runInSlices(unpackTexts(packedLabels));
  // Making a list of millions cannot be cut up, so it gets a task of its own.
  await nextTask();
  const texts = new Array<string>(codes.length);
  await nextTask();
  await runInSlices(expand(codes, labels, texts));
  return texts;
}

function* unpackTexts(pieces: PackedTexts): Computation<string[]> {
  const decoder = new TextDecoder();
  const texts: string[] = [];
  for (const piece of pieces) {
    texts.push(...JSON.parse(decoder.decode(piece)));
    yield;
  }
  return texts;
}

function* expand(codes: Uint32Array, labels: readonly string[], texts: string[]): Computation {
  for (let i = 0; i < codes.length; i++) {
    texts[i] = labels[codes[i]];
    if (isPause(i)) yield;
  }
}
