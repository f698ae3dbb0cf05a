import { errorMessage } from '../../../gpu/errors.ts';
import type { Source } from '../source.ts';

export function refuseSize(format: string, bytes: number, most: number): void {
  if (bytes > most)
    throw new RangeError(
      `${format} files can hold at most ${most / 1e6} MB, and this one has ${Math.ceil(bytes / 1e6)} MB.`,
    );
}

/** For libraries that need the whole file at once. */
export async function readBytes(source: Source, format: string, most: number): Promise<Uint8Array> {
  const blob = await source.blob();
  refuseSize(format, blob.size, most);
  return new Uint8Array(await blob.arrayBuffer());
}

export function damaged(format: string, cause: unknown, where = ''): Error {
  const detail = errorMessage(cause).slice(0, 120);
  return new Error(
    `This ${format} file cannot be read${where}. It may be damaged or cut short (${detail}).`,
    { cause },
  );
}
