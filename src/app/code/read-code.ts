import { MAX_SOURCE_LENGTH } from '../../compiler/shader-error.ts';
import { readText } from '../../io/text.ts';
import { formatNumber, quote } from '../../model/params.ts';

/** UTF-8 takes the most, for each of JavaScript's characters. */
const MOST_BYTES_A_CHARACTER = 3;

/** A WGSL file's text, with its lines ended as the editor ends them. */
export async function readCode(file: File): Promise<string> {
  const refuse = (reason: string): Error => new Error(`Could not open ${quote(file.name)}. ${reason}`);
  const mayFit = file.size <= MOST_BYTES_A_CHARACTER * MAX_SOURCE_LENGTH;
  const source = mayFit ? (await readText(file)).replace(/\r\n?/g, '\n') : undefined;
  if (source === undefined || source.length > MAX_SOURCE_LENGTH)
    throw refuse(`Code can be at most ${formatNumber(MAX_SOURCE_LENGTH)} characters long.`);
  if (source.includes('\0')) throw refuse('It is not text. Save it as UTF-8.');
  if (!source.trim()) throw refuse('It is empty.');
  return source;
}
