import { errorMessage } from '../../../gpu/errors.ts';
import { checkSize } from '../../file-size.ts';
import type { FileSource } from '../../file-source.ts';

/** For libraries that need the whole file at once. */
export async function readBytes(source: FileSource, format: string, most: number): Promise<Uint8Array> {
  const blob = await source.blob();
  checkSize(`A file in ${format} format`, blob.size, most);
  return new Uint8Array(await blob.arrayBuffer());
}

export function damaged(format: string, cause: unknown, where = ''): Error {
  const detail = errorMessage(cause).slice(0, 120);
  return new Error(
    `This ${format} file cannot be read${where}. It may be damaged or cut short (${detail}).`,
    { cause },
  );
}
