import { basename, extname, join } from 'node:path';
import { frameNumber } from '../io/export/sequence.ts';

/** Where a number goes in a file's name: `%04d` as in ffmpeg, or `####` as in Blender. */
const PLACEHOLDER = /%(?:0(\d))?d|#+/;
const PNG = /\.png$/i;
const VIDEO = /\.(mp4|webm|mov|mkv|gif)$/i;
const VIDEO_ADVICE = `Node has no video encoder. Draw to frames/ with --seconds, and then run:

  ffmpeg -framerate 60 -i frames/frame-%04d.png -pix_fmt yuv420p video.mp4`;
const EXTENSION = /\.[a-z][a-z\d]{1,3}$/i;
const SEED_DIGITS = 4;

/** Returns the function that gives each frame's file. Without `frames` there is a single picture. */
export function nameFrames(out: string, frames?: number): (frame: number) => string {
  const placeholder = PLACEHOLDER.exec(basename(out));
  if (isFolder(out) && frames !== undefined)
    return (frame) => join(out, `frame-${frameNumber(frame, frames)}.png`);
  if (!PNG.test(out)) {
    const advice = VIDEO.test(out) ? `\n${VIDEO_ADVICE}` : '';
    throw new Error(
      `OUT must end in .png, or be a folder for --seconds or --frames. "${out}" is neither.${advice}`,
    );
  }
  if (frames === undefined) {
    if (placeholder?.[0].startsWith('%')) throw new Error('A numbered sequence needs --seconds or --frames.');
    return () => out;
  }
  if (!placeholder) return (frame) => out.replace(PNG, `-${frameNumber(frame, frames)}$&`);
  return (frame) => fillIn(out, frame);
}

/** A seed's file has the same name in any batch, so that one can be carried on. `defaultName` is for a folder. */
export function nameMesh(out: string, defaultName: string, seed: number, isBatch: boolean): string {
  if (!isFolder(out) && PLACEHOLDER.test(basename(out))) return fillIn(out, seed);
  if (!isFolder(out) && !isBatch) return out;
  const file = isFolder(out) ? join(out, defaultName) : out;
  return file.replace(EXTENSION, `-${String(seed).padStart(SEED_DIGITS, '0')}$&`);
}

/** In lower case and without its dot, unless `out` is a folder. */
export function fileExtension(out: string): string | undefined {
  return isFolder(out) ? undefined : extname(out).slice(1).toLowerCase();
}

function isFolder(out: string): boolean {
  const name = basename(out);
  return /[/\\]$/.test(out) || (out !== '' && !EXTENSION.test(name) && !PLACEHOLDER.test(name));
}

function fillIn(pattern: string, number: number): string {
  const name = basename(pattern);
  const filled = name.replace(PLACEHOLDER, (marks, width = 1) =>
    String(number).padStart(marks.startsWith('#') ? marks.length : Number(width), '0'),
  );
  return pattern.slice(0, -name.length) + filled;
}
