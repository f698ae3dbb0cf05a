// A file as every format's reader gets it: decompressed, and in pieces.
import { CODE_FENCE, createDecoder, decodeText, readText } from './text.ts';

/** Small, so that the strings parsed from a piece are short-lived and cheap to collect. */
const PIECE_BYTES = 2 ** 16;
const READ_BYTES = 2 ** 19;
const START_BYTES = 2 ** 14;
/** For formats that need all their bytes at once. */
const MOST_UNPACKED_BYTES = 1e9;

/** Only single-byte encodings. A declaration that can be read as ASCII cannot really be in UTF-16. */
const XML_ENCODING = /^\s*<\?xml[^>]*encoding=["'](iso-8859-(?:[1-9]|1[035])|latin1|windows-125[0-8])["']/i;

/** All of a file's text. Each piece comes with the share of the file that has been read. */
export type TextPieces = AsyncIterable<{ text: string; done: number }>;

export interface FileSource {
  /** The file's name without `.gz`. It is empty for a plain Blob. */
  readonly name: string;
  /** The first 16 kB. */
  readonly start: Uint8Array;
  /** The same as text, with no byte-order mark or code fence. */
  readonly startText: string;
  text(): TextPieces;
  blob(): Promise<Blob>;
}

type BytePieces = AsyncGenerator<{ bytes: Uint8Array<ArrayBuffer>; done: number }>;

export async function openSource(file: Blob): Promise<FileSource> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isPacked = first === 0x1f && second === 0x8b;
  const pieces = (): BytePieces => (isPacked ? unpack(file) : read(file));
  const blob = async (): Promise<Blob> => (isPacked ? gatherWhole(pieces()) : file);
  const startBlob = isPacked ? await gather(pieces(), START_BYTES) : file;
  const start = new Uint8Array(await startBlob.slice(0, START_BYTES).arrayBuffer());
  const isFenced = createDecoder(start).decode(start).search(CODE_FENCE) >= 0;
  return {
    name: ((file as File).name ?? '').replace(/\.gz$/i, ''),
    start,
    startText: decodeText(start),
    blob,
    async *text() {
      if (isFenced) return yield* withoutFences(await blob());
      const decoder = createXmlDecoder(start) ?? createDecoder(start);
      for await (const { bytes, done } of pieces()) {
        // Node decodes twice as fast if it need not keep half a character.
        const endsWhole = decoder.encoding === 'utf-8' && bytes[bytes.length - 1] < 0x80;
        yield { text: decoder.decode(bytes, { stream: !endsWhole }), done };
      }
      yield { text: decoder.decode(), done: 1 };
    },
  };
}

/** XML says which encoding it has. */
function createXmlDecoder(start: Uint8Array): TextDecoder | undefined {
  const declared = XML_ENCODING.exec(String.fromCharCode(...start.subarray(0, 200)));
  return declared ? new TextDecoder(declared[1]) : undefined;
}

/** A fence may lie across two pieces. Pasted text is small, so it is decoded whole. */
async function* withoutFences(file: Blob): TextPieces {
  const text = await readText(file);
  for (let at = 0; at < text.length; at += PIECE_BYTES) {
    yield { text: text.slice(at, at + PIECE_BYTES), done: Math.min(1, (at + PIECE_BYTES) / text.length) };
  }
}

async function* read(file: Blob): BytePieces {
  const readAt = (at: number): Promise<ArrayBuffer> => file.slice(at, at + READ_BYTES).arrayBuffer();
  let next = readAt(0);
  for (let at = 0; at < file.size; at += READ_BYTES) {
    const bytes = new Uint8Array(await next);
    // The browser fetches the next part while this one is parsed. If it fails, that matters only once it is awaited.
    next = readAt(at + READ_BYTES);
    next.catch(() => {});
    for (const [piece, end] of cut(bytes)) yield { bytes: piece, done: (at + end) / file.size };
  }
}

async function* unpack(file: Blob): BytePieces {
  const packed = read(file);
  let done = 0;
  const reader = new ReadableStream<BufferSource>({
    async pull(controller) {
      const { value } = await packed.next();
      if (!value) return controller.close();
      done = value.done;
      controller.enqueue(value.bytes);
    },
  })
    .pipeThrough(new DecompressionStream('gzip'))
    .getReader();
  try {
    for (let step = await reader.read(); !step.done; step = await reader.read()) {
      for (const [bytes] of cut(step.value)) yield { bytes, done };
    }
  } catch (cause) {
    throw new SyntaxError('This gzip file is damaged or cut short.', { cause });
  } finally {
    // It rejects with the fault that was just reported, if there was one.
    reader.cancel().catch(() => {});
  }
}

function* cut(bytes: Uint8Array<ArrayBuffer>): Generator<[piece: Uint8Array<ArrayBuffer>, end: number]> {
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    yield [bytes.subarray(at, at + PIECE_BYTES), Math.min(bytes.length, at + PIECE_BYTES)];
  }
}

/** Stops once it has more than `most` bytes. */
async function gather(pieces: BytePieces, most: number): Promise<Blob> {
  const parts: Blob[] = [];
  let size = 0;
  for await (const { bytes } of pieces) {
    parts.push(new Blob([bytes]));
    size += bytes.length;
    if (size > most) break;
  }
  return new Blob(parts);
}

async function gatherWhole(pieces: BytePieces): Promise<Blob> {
  const whole = await gather(pieces, MOST_UNPACKED_BYTES);
  if (whole.size > MOST_UNPACKED_BYTES)
    throw new RangeError('This file unpacks to over 1 GB. Unpack it first.');
  return whole;
}
