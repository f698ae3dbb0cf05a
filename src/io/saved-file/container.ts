// What all saved files share: a line that names the format, and then, in one gzip stream, a record of JSON and
// the parts that it describes.
import { errorMessage } from '../../gpu/errors.ts';
import type { Progress } from '../progress.ts';
import { RecordReader, RecordWriter } from './records.ts';
import { transform } from './transform.ts';

const VERSION = 1;
const FIRST_LINE = /^midge-(tracks|shapes) (\d+)\n/;

type Kind = 'tracks' | 'shapes';

/** Undefined if this is not a saved file of tracks or shapes. */
export async function savedKind(file: Blob): Promise<Kind | undefined> {
  return (await readFirstLine(file))?.[1] as Kind | undefined;
}

export async function writeContainer(
  kind: Kind,
  contents: object,
  parts: readonly Blob[],
  progress: Progress,
): Promise<Blob> {
  const head = new RecordWriter();
  await head.json(contents);
  const zipped = await transform(
    new Blob([head.toBlob(), ...parts]),
    new CompressionStream('gzip'),
    progress,
  );
  return new Blob([`midge-${kind} ${VERSION}\n`, zipped], { type: 'application/octet-stream' });
}

/** `read` is given the record of JSON, and takes the parts from `reader`. */
export async function readContainer<Contents, Result>(
  file: Blob,
  { signal, onProgress }: Progress,
  read: (contents: Contents, reader: RecordReader, progress: Progress) => Promise<Result>,
): Promise<Result> {
  const [line, kind, version] = (await readFirstLine(file)) ?? ['', 'saved work'];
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
    return await read(await reader.json<Contents>(), reader, stage(0.8, 1));
  } catch (cause) {
    signal?.throwIfAborted();
    // A decompressor's errors say nothing that a user can act on.
    const reason =
      cause instanceof TypeError || (cause as { code?: string }).code ? '' : ` ${errorMessage(cause)}`;
    throw new Error(`This file of ${kind} is damaged, or was cut short.${reason}`, { cause });
  }
}

async function readFirstLine(file: Blob): Promise<RegExpExecArray | null> {
  return FIRST_LINE.exec(await file.slice(0, 32).text());
}
