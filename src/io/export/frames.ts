import type { ExportOptions } from './options.ts';
import { writePng } from './png.ts';
import { drawSequence, frameNumber, planSequence } from './sequence.ts';
import type { DrawPixels, ExportSize, ExportSource } from './source.ts';
import { writeZip, type ZipEntry } from './zip.ts';

/** A ZIP of PNGs, numbered from 0. */
export function writeFrames(
  source: ExportSource,
  size: ExportSize,
  options: ExportOptions,
  watch: (done: number) => void,
): Promise<Blob> {
  const sequence = planSequence(options);
  async function* entries(draw: DrawPixels): AsyncGenerator<ZipEntry> {
    for await (const { frame, pixels } of drawSequence(source, sequence, draw, watch)) {
      const png = await writePng(pixels, size.width, size.height);
      const name = `frame-${frameNumber(frame, sequence.frames)}.png`;
      yield { name, input: new Uint8Array(await png.arrayBuffer()) };
    }
  }
  return source.atSize(size, (draw) => writeZip(entries(draw), sequence.frames));
}
