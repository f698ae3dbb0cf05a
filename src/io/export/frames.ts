import type { ExportOptions } from './options.ts';
import { writePng } from './png.ts';
import { drawSequence, planSequence } from './sequence.ts';
import type { DrawPixels, ExportSize, ExportSource } from './source.ts';
import { writeZip, type ZipEntry } from './zip.ts';

const FEWEST_DIGITS = 4;

/** A ZIP of PNGs, numbered from 0 with as many digits in each name, so that they sort in order. */
export function writeFrames(
  source: ExportSource,
  size: ExportSize,
  options: ExportOptions,
  watch: (done: number) => void,
): Promise<Blob> {
  const sequence = planSequence(options);
  const digits = Math.max(String(sequence.frames - 1).length, FEWEST_DIGITS);
  async function* entries(draw: DrawPixels): AsyncGenerator<ZipEntry> {
    for await (const { frame, pixels } of drawSequence(source, sequence, draw, watch)) {
      const png = await writePng(pixels, size.width, size.height);
      const name = `frame-${String(frame).padStart(digits, '0')}.png`;
      yield { name, input: new Uint8Array(await png.arrayBuffer()) };
    }
  }
  return source.atSize(size, (draw) => writeZip(entries(draw), sequence.frames));
}
