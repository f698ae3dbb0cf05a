import { CanvasSource, getFirstEncodableVideoCodec, QUALITY_VERY_HIGH, type VideoCodec } from 'mediabunny';
import { checkValue } from '../../model/params.ts';
import { BlobFile } from './blob-file.ts';
import { type ExportOptions, FPS, SECONDS } from './options.ts';
import type { ExportSource } from './source.ts';
import { createVideoOutput } from './video-output.ts';

/** H.264 plays most widely, but has no odd sizes. */
const CODECS: Record<'mp4' | 'webm', VideoCodec[]> = {
  mp4: ['avc', 'vp9', 'av1'],
  webm: ['vp9', 'av1', 'vp8'],
};

/** Frame by frame, so the timing is exact however slowly they render. */
export async function writeVideo(
  format: 'mp4' | 'webm',
  source: ExportSource,
  options: ExportOptions & { width: number; height: number },
  watch: (done: number) => void,
): Promise<Blob> {
  const { width, height } = options;
  const fps = checkValue('fps', FPS, options.fps ?? FPS.default);
  const frames = Math.max(
    Math.round(fps * checkValue('seconds', SECONDS, options.seconds ?? SECONDS.default)),
    1,
  );
  const quality = QUALITY_VERY_HIGH;
  const codec = await getFirstEncodableVideoCodec(CODECS[format], { width, height, quality, frameRate: fps });
  if (!codec)
    throw new Error(
      `There is no encoder here for ${format.toUpperCase()} video at ${width}×${height} and ${fps} frames a second.`,
    );

  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  const track = new CanvasSource(canvas, { codec, quality });
  const file = new BlobFile();
  const output = createVideoOutput(format, track, { frames, fps }, file);
  try {
    await output.start();
    await source.atSize({ width, height, samples: 1 }, async (draw) => {
      for (let frame = 0; frame < frames; frame++) {
        watch(frame / frames);
        const time = source.time + (source.speed * frame) / fps;
        const pixels = await draw(time, (done) => watch((frame + done) / frames));
        context.putImageData(new ImageData(pixels, width, height), 0, 0);
        // Video has no alpha, so a transparent background becomes black.
        context.globalCompositeOperation = 'destination-over';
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
