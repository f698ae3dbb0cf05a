// The instants of a video, or of a ZIP of frames.
import { checkValue } from '../../model/params.ts';
import { type ExportOptions, FPS, SECONDS } from './options.ts';
import type { DrawPixels, ExportSource } from './source.ts';

export interface Sequence {
  readonly frames: number;
  readonly fps: number;
}

export function planSequence(options: ExportOptions): Sequence {
  const fps = checkValue('fps', FPS, options.fps ?? FPS.default);
  const seconds = checkValue('seconds', SECONDS, options.seconds ?? SECONDS.default);
  return { fps, frames: Math.max(Math.round(fps * seconds), 1) };
}

/** It stops one frame short of the end, so a loop does not show its first instant twice. */
export async function* drawSequence(
  { time, speed }: ExportSource,
  { frames, fps }: Sequence,
  draw: DrawPixels,
  watch: (done: number) => void,
): AsyncGenerator<{ frame: number; pixels: Uint8ClampedArray<ArrayBuffer> }> {
  for (let frame = 0; frame < frames; frame++) {
    watch(frame / frames);
    const pixels = await draw(time + (speed * frame) / fps, (done) => watch((frame + done) / frames));
    yield { frame, pixels };
  }
}
