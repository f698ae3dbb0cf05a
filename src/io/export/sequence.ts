// The instants of a video, or of a ZIP of frames.
import { checkValue, formatNumber } from '../../model/params.ts';
import { type ExportOptions, FPS, SECONDS } from './options.ts';
import type { DrawPixels, ExportSource } from './source.ts';

const FEWEST_DIGITS = 4;

export interface Sequence {
  readonly frames: number;
  readonly fps: number;
}

/** Unless it is given a length, a video of a scene with a duration runs to the end, by default from the beginning. */
export function chooseTimeSpan(
  { picture, speed }: Pick<ExportSource, 'picture' | 'speed'>,
  options: ExportOptions,
): Pick<ExportOptions, 'start' | 'seconds'> {
  const duration = picture.details?.duration;
  if (duration === undefined || options.seconds !== undefined || speed === 0) return options;
  const { start = 0 } = options;
  const seconds = Math.max((duration - (start % duration)) / speed, SECONDS.min);
  if (seconds > SECONDS.max)
    throw new RangeError(
      `To the end it would take ${formatNumber(seconds)} seconds, and a video holds ${SECONDS.max}. Give seconds, a shorter duration or a higher speed.`,
    );
  return { start, seconds };
}

export function planSequence(options: ExportOptions): Sequence {
  const fps = checkValue('fps', FPS, options.fps ?? FPS.default);
  const seconds = checkValue('seconds', SECONDS, options.seconds ?? SECONDS.default);
  return { fps, frames: Math.max(Math.round(fps * seconds), 1) };
}

export function frameTime(
  { time, speed }: Pick<ExportSource, 'time' | 'speed'>,
  frame: number,
  fps: number,
): number {
  return time + (speed * frame) / fps;
}

/** For a file's name. All of a sequence have as many digits, so that they sort in order. */
export function frameNumber(frame: number, frames: number): string {
  return String(frame).padStart(Math.max(String(frames - 1).length, FEWEST_DIGITS), '0');
}

/** It stops one frame short of the end, so a loop does not show its first instant twice. */
export async function* drawSequence(
  source: ExportSource,
  { frames, fps }: Sequence,
  draw: DrawPixels,
  watch: (done: number) => void,
): AsyncGenerator<{ frame: number; pixels: Uint8ClampedArray<ArrayBuffer> }> {
  for (let frame = 0; frame < frames; frame++) {
    watch(frame / frames);
    const pixels = await draw(frameTime(source, frame, fps), (done) => watch((frame + done) / frames));
    yield { frame, pixels };
  }
}
