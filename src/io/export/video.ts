import { CanvasSource, getFirstEncodableVideoCodec, Quality, type VideoCodec } from 'mediabunny';
import { checkValue } from '../../model/params.ts';
import { BlobFile } from '../blob-file.ts';
import { type ExportOptions, QUALITY } from './options.ts';
import { drawSequence, planSequence } from './sequence.ts';
import type { ExportSize, ExportSource } from './source.ts';
import { createVideoOutput } from './video-output.ts';

/** H.264 plays most widely, but has no odd sizes. */
const CODECS: Record<'mp4' | 'webm', VideoCodec[]> = {
  mp4: ['avc', 'vp9', 'av1'],
  webm: ['vp9', 'av1', 'vp8'],
};

/** On Mediabunny's scale, where 1 is very high. Fine specks need more than footage does. */
const QUALITIES = { low: 0.4, medium: 0.7, high: 1, best: 1.3 };

/** Frame by frame, so the timing is exact however slowly they render. */
export async function writeVideo(
  format: 'mp4' | 'webm',
  source: ExportSource,
  size: ExportSize,
  options: ExportOptions,
  watch: (done: number) => void,
): Promise<Blob> {
  const { width, height } = size;
  const sequence = planSequence(options);
  const { fps } = sequence;
  const quality = new Quality(QUALITIES[checkValue('quality', QUALITY, options.quality ?? QUALITY.default)]);
  const codec = await getFirstEncodableVideoCodec(CODECS[format], { width, height, quality, frameRate: fps });
  if (!codec)
    throw new Error(
      `There is no encoder here for ${format.toUpperCase()} video at ${width}×${height} and ${fps} frames a second.`,
    );

  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  // Video has no alpha, so a transparent background is filled with what the markers show up on.
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = source.usesInk ? 'white' : 'black';
  const track = new CanvasSource(canvas, { codec, quality });
  const file = new BlobFile();
  const output = createVideoOutput(format, track, sequence, file);
  try {
    await output.start();
    await source.atSize(size, async (draw) => {
      for await (const { frame, pixels } of drawSequence(source, sequence, draw, watch)) {
        context.putImageData(new ImageData(pixels, width, height), 0, 0);
        context.fillRect(0, 0, width, height);
        await track.add(frame / fps, 1 / fps);
      }
    });
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  return file.toBlob(`video/${format}`);
}
