// Tracks as bytes, for My work and for saved files. These are the numbers that were read, and not the text that
// they came from, so no later change to the readers can alter them.

import { type Column, MOST_SAMPLES, MOST_TRACKS, type Tracks } from '../../model/tracks.ts';
import type { Progress } from '../progress.ts';
import { Labels } from '../tracks/labels.ts';
import { PIECE_BYTES, RecordReader, RecordWriter } from './records.ts';

const VERSION = 1;
const NUMBERS_PER_RECORD = PIECE_BYTES / Float64Array.BYTES_PER_ELEMENT;
const TEXTS_PER_RECORD = 2 ** 15;

/** The first record. Then come `starts`, `times`, `positions`, `ids` and each column. */
interface Header extends Pick<Tracks, 'isGeographic' | 'timeUnit' | 'unit'> {
  readonly version: number;
  readonly trackCount: number;
  readonly sampleCount: number;
  readonly hasIds: boolean;
  readonly columns: readonly { readonly name: string; readonly isText: boolean }[];
}

/** Most texts repeat, so each is written once, and then only its number. */
type TextRecord = [labels: string[], codes: number[]];

export async function packTracks(tracks: Tracks, signal?: AbortSignal): Promise<Blob> {
  const { starts, times, positions, ids, columns = {}, isGeographic, timeUnit, unit } = tracks;
  const writer = new RecordWriter();
  await writer.json({
    version: VERSION,
    trackCount: starts.length - 1,
    sampleCount: times.length,
    hasIds: ids !== undefined,
    columns: Object.entries(columns).map(([name, column]) => ({ name, isText: isText(column) })),
    isGeographic,
    timeUnit,
    unit,
  } satisfies Header);
  for (const list of [starts, times, positions, ids ?? [], ...Object.values(columns)]) {
    const step = isText(list) ? TEXTS_PER_RECORD : NUMBERS_PER_RECORD;
    for (let at = 0; at < list.length; at += step) {
      signal?.throwIfAborted();
      if (isText(list)) await writer.json(encodeTexts(list.slice(at, at + step)));
      else await writer.bytes(encodeNumbers(list, at, Math.min(at + step, list.length)));
    }
  }
  return writer.toBlob();
}

/** The scene checks the values, as it does those of any tracks. */
export async function unpackTracks(packed: Blob, { signal, onProgress }: Progress = {}): Promise<Tracks> {
  const reader = new RecordReader(packed);
  const { version, trackCount, sampleCount, hasIds, columns, ...traits } = await reader.json<Header>();
  if (version !== VERSION) throw new Error('These tracks were stored by a newer Midge. Open them in that.');
  if (!(trackCount <= MOST_TRACKS && sampleCount <= MOST_SAMPLES))
    throw new RangeError('It holds more than Midge can show.');

  const report = (): void => {
    signal?.throwIfAborted();
    onProgress?.(reader.done);
  };
  const readNumbers = async <List extends Float64Array | Uint32Array>(list: List): Promise<List> => {
    for (let at = 0; at < list.length; report()) {
      const numbers = new Float64Array(await reader.bytes());
      list.set(numbers, at);
      at += numbers.length;
    }
    return list;
  };
  const readTexts = async (length: number): Promise<string[]> => {
    const texts = new Array<string>(length);
    for (let at = 0; at < length; report()) {
      const [labels, codes] = await reader.json<TextRecord>();
      for (const code of codes) texts[at++] = labels[code];
    }
    return texts;
  };

  const starts = await readNumbers(new Uint32Array(trackCount + 1));
  const times = await readNumbers(new Float64Array(sampleCount));
  const positions = await readNumbers(new Float64Array(3 * sampleCount));
  const ids = hasIds ? await readTexts(trackCount) : undefined;
  const values: [string, Column][] = [];
  for (const { name, isText } of columns)
    values.push([name, await (isText ? readTexts(sampleCount) : readNumbers(new Float64Array(sampleCount)))]);
  return { ...traits, starts, times, positions, ids, columns: Object.fromEntries(values) };
}

function isText(column: Column): column is readonly string[] {
  return typeof column[0] === 'string';
}

function encodeTexts(texts: readonly string[]): TextRecord {
  const labels = new Labels();
  const codes = Array.from(labels.encode(texts));
  return [labels.texts, codes];
}

function encodeNumbers(list: ArrayLike<number>, from: number, to: number): Uint8Array {
  const numbers = new Float64Array(to - from);
  for (let i = from; i < to; i++) numbers[i - from] = list[i];
  return new Uint8Array(numbers.buffer);
}
