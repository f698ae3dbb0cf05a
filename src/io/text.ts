// Turns a file's bytes into text, for everything that reads users' files.
import { checkSize } from './file-size.ts';

/** Text that was copied from a chat or a README often comes inside a Markdown code fence. */
export const CODE_FENCE = /^```.*$/gm;

/** UTF-8, unless a byte-order mark says UTF-16, as PowerShell's `>` and Excel's Unicode text do. */
export function createDecoder([first, second]: Uint8Array): TextDecoder {
  if (first === 0xff && second === 0xfe) return new TextDecoder('utf-16le');
  if (first === 0xfe && second === 0xff) return new TextDecoder('utf-16be');
  return new TextDecoder();
}

export function decodeText(bytes: Uint8Array): string {
  return createDecoder(bytes).decode(bytes).replace(CODE_FENCE, '');
}

export async function readText(file: Blob): Promise<string> {
  checkSize('A file', file.size);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
