import { checkPath, isSame, type Path } from '../../curves/path.ts';
import { pathFromJson } from './json.ts';
import { pathFromTable } from './table.ts';

const MOST_BYTES = 48e6;

/** What a file says. Most do not say whether they are closed. */
export interface Reading extends Omit<Path, 'closed'> {
  readonly closed?: boolean;
}

export function checkFileSize(bytes: number): void {
  if (bytes > MOST_BYTES) {
    throw new RangeError(
      `A file can be at most ${MOST_BYTES / 1e6} MB, and this one is ${Math.ceil(bytes / 1e6)} MB.`,
    );
  }
}

export async function readText(file: Blob): Promise<string> {
  if (typeof file?.text !== 'function') throw new TypeError('parsePath needs a File or a Blob.');
  checkFileSize(file.size);
  const text = await file.text();
  if (text.includes('\0'))
    throw new Error('This is a binary or UTF-16 file. Save it as CSV or JSON, in UTF-8.');
  // Text that was copied from a chat or a README comes in a code fence.
  return text.replace(/^```.*$/gm, '');
}

/** `name` is the file's, if it has one. */
export function pathFromFileText(text: string, name = ''): Path {
  const isJson = /^\s*(\{|\[\s*[[{\]\d"-])/.test(text) || /\.json$/i.test(name);
  const reading = isJson ? pathFromJson(text) : pathFromTable(text, name);
  return checkPath(reading.closed === undefined ? withoutRepeats(reading) : reading);
}

/** A path whose last one, two or three points repeat its first ones is a loop. */
function withoutRepeats({ points, ups }: Reading): Path {
  const repeats = [3, 2, 1].find(
    (count) =>
      points.length >= count + 2 && points.slice(-count).every((point, i) => isSame(point, points[i])),
  );
  const end = points.length - (repeats ?? 0);
  return { points: points.slice(0, end), ups: ups?.slice(0, end), closed: repeats !== undefined };
}
