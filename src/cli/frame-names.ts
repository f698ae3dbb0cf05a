import { basename, join } from 'node:path';
import { frameNumber } from '../io/export/sequence.ts';

/** As in ffmpeg and in Blender. */
const PLACEHOLDER = /%(?:0(\d))?d|#+/;
const PNG = /\.png$/i;
const EXTENSION = /\.[a-z][a-z\d]{1,3}$/i;

/** Returns the function that gives each frame's file. Without `frames` there is a single picture. */
export function nameFrames(out: string, frames?: number): (frame: number) => string {
  const name = basename(out);
  const placeholder = PLACEHOLDER.exec(name);
  const isFolder = /[/\\]$/.test(out) || (out !== '' && !EXTENSION.test(name) && !placeholder);
  if (isFolder && frames !== undefined)
    return (frame) => join(out, `frame-${frameNumber(frame, frames)}.png`);
  if (!PNG.test(out)) {
    throw new Error(`OUT must end in .png, or be a folder for --seconds or --frames. "${out}" is neither.`);
  }
  if (frames === undefined) {
    if (placeholder?.[0].startsWith('%')) throw new Error('A numbered sequence needs --seconds or --frames.');
    return () => out;
  }
  if (!placeholder) return (frame) => out.replace(PNG, `-${frameNumber(frame, frames)}$&`);
  const [marks, width = 1] = placeholder;
  const digits = marks.startsWith('#') ? marks.length : Number(width);
  const folder = out.slice(0, -name.length);
  return (frame) => folder + name.replace(PLACEHOLDER, String(frame).padStart(digits, '0'));
}
