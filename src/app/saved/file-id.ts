import crc32 from 'crc-32';
import { PIECE_BYTES } from '../../io/saved-file/records.ts';

/**
 * A copy, since the file on the disk may be changed or moved, and an id that only a file with the same name and
 * bytes has. `crypto.subtle` would not do: a page on plain HTTP lacks it.
 */
export async function copyWithId(given: File): Promise<{ id: string; file: File }> {
  const pieces: Blob[] = [];
  let checksum = 0;
  for (let start = 0; start < given.size; start += PIECE_BYTES) {
    const bytes = new Uint8Array(await given.slice(start, start + PIECE_BYTES).arrayBuffer());
    checksum = crc32.buf(bytes, checksum);
    pieces.push(new Blob([bytes]));
  }
  const id = [crc32.str(given.name) >>> 0, given.size, checksum >>> 0].map((part) => part.toString(36));
  return { id: id.join('-'), file: new File(pieces, given.name, { type: given.type }) };
}
