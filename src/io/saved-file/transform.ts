import { nextTask } from '../../model/tasks.ts';
import { BlobFile } from '../blob-file.ts';
import type { Progress } from '../progress.ts';
import { PIECE_BYTES } from './records.ts';

/** A browser compresses each chunk in one task, and a Blob's own stream comes in megabytes. */
const CHUNK_BYTES = 2 ** 15;

/** Sends a Blob through a compressor or a decompressor, in short tasks. */
export async function transform(
  input: Blob,
  through: CompressionStream | DecompressionStream,
  { signal, onProgress }: Progress,
): Promise<Blob> {
  let position = 0;
  const source = new ReadableStream<BufferSource>({
    async pull(controller) {
      const piece = new Uint8Array(await input.slice(position, position + PIECE_BYTES).arrayBuffer());
      if (piece.length === 0) return controller.close();
      for (let at = 0; at < piece.length; at += CHUNK_BYTES)
        controller.enqueue(piece.subarray(at, at + CHUNK_BYTES));
      position += piece.length;
      onProgress?.(position / input.size);
    },
  });

  const output = new BlobFile();
  await source.pipeThrough(paced()).pipeThrough(through).pipeTo(output.appender(PIECE_BYTES), { signal });
  return output.toBlob('');
}

/** Lets chunks through for a few milliseconds at a time. */
function paced(): TransformStream<BufferSource, BufferSource> {
  let sliceStart = performance.now();
  return new TransformStream({
    async transform(chunk, controller) {
      if (performance.now() - sliceStart > 10) {
        await nextTask();
        sliceStart = performance.now();
      }
      controller.enqueue(chunk);
    },
  });
}
