// A saved file of tracks: a line that names the format, and then, in one gzip stream, a record of JSON, the packed
// tracks, and the files that they were read from.
import { errorMessage } from '../../gpu/errors.ts';
import type { Tracks } from '../../model/tracks.ts';
import type { TrackChoices } from '../tracks/options.ts';
import { type Progress, packTracks, unpackTracks } from './pack.ts';
import { RecordReader, RecordWriter } from './records.ts';
import { transform } from './transform.ts';

const VERSION = 1;
const FIRST_LINE = /^midge-tracks (\d+)\n/;

/** How to read files, as tracks or as a path. Whatever is left out is worked out from them. */
export interface Choices extends TrackChoices {
  readonly up?: 'y' | 'z';
}

/** The files that tracks or a path were read from, and how. */
export interface Source {
  readonly files: readonly File[];
  readonly choices: Choices;
}

/** Tracks, with all that the page knows of them. */
export interface TrackSet {
  readonly name: string;
  readonly data: Tracks;
  /** What was read, and what was left out and why, in sentences. */
  readonly report: readonly string[];
  /** A script's tracks have none. */
  readonly source?: Source;
}

export interface SavedTracks extends TrackSet {
  /** A preset's JSON. */
  readonly preset: string;
}

interface Contents extends Omit<SavedTracks, 'data' | 'source'> {
  readonly packedBytes: number;
  readonly choices?: Choices;
  readonly files: readonly { readonly name: string; readonly size: number }[];
}

export async function isSavedTracks(file: Blob): Promise<boolean> {
  return (await readFirstLine(file)) !== null;
}

export async function writeSavedTracks(saved: SavedTracks, progress: Progress = {}): Promise<Blob> {
  const { name, data, report, source, preset } = saved;
  const packed = await packTracks(data, progress.signal);
  const files = source?.files ?? [];
  const contents = new RecordWriter();
  await contents.json({
    name,
    report,
    preset,
    packedBytes: packed.size,
    choices: source?.choices,
    files: files.map(({ name, size }) => ({ name, size })),
  } satisfies Contents);
  const body = new Blob([contents.toBlob(), packed, ...files]);
  const zipped = await transform(body, new CompressionStream('gzip'), progress);
  return new Blob([`midge-tracks ${VERSION}\n`, zipped], { type: 'application/octet-stream' });
}

export async function readSavedTracks(
  file: Blob,
  { signal, onProgress }: Progress = {},
): Promise<SavedTracks> {
  const [line, version] = (await readFirstLine(file)) ?? [''];
  if (Number(version) > VERSION) {
    throw new Error(
      `This file has format version ${version}, and this Midge reads up to ${VERSION}. Open it in a newer one.`,
    );
  }
  const stage = (from: number, to: number): Progress => ({
    signal,
    onProgress: (done) => onProgress?.(from + done * (to - from)),
  });
  try {
    const body = await transform(file.slice(line.length), new DecompressionStream('gzip'), stage(0, 0.8));
    const reader = new RecordReader(body);
    const { name, report, preset, packedBytes, choices, files } = await reader.json<Contents>();
    const data = await unpackTracks(reader.take(packedBytes), stage(0.8, 1));
    const originals = files.map((original) => new File([reader.take(original.size)], original.name));
    return { name, report, preset, data, source: choices && { files: originals, choices } };
  } catch (cause) {
    signal?.throwIfAborted();
    // A decompressor's errors say nothing that a user can act on.
    const reason =
      cause instanceof TypeError || (cause as { code?: string }).code ? '' : ` ${errorMessage(cause)}`;
    throw new Error(`This file of tracks is damaged, or was cut short.${reason}`, { cause });
  }
}

async function readFirstLine(file: Blob): Promise<RegExpExecArray | null> {
  return FIRST_LINE.exec(await file.slice(0, 32).text());
}
