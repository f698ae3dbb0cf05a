import { createDecoder } from '../../../text.ts';
import {
  cutShort,
  damaged,
  type Element,
  type Header,
  LINE_BREAK,
  quoteAscii,
  type Scalar,
} from './header.ts';

const PIECE_BYTES = 2 ** 16;
const LONGEST_LINE = 2 ** 22;
/** More blank lines in succession count as the end of the file, so that no row takes long to find. */
const MOST_BLANK_LINES = 100;
/** As C, Python and Microsoft's C write them. */
const NOT_FINITE = /^[+-]?(nan|inf|1\.#)/i;

/** The values of a PLY's body, one after another. */
export interface ValueReader {
  start(element: Element): void;
  read(type: Scalar): number;
  skip(type: Scalar): void;
  end(): void;
  /** Refuses a file that goes on in a way that shows it has been misread. */
  close(): void;
}

export function openValues(header: Header, bytes: Uint8Array): ValueReader {
  return header.format === 'ascii' ? new TextReader(header, bytes) : new BinaryReader(header, bytes);
}

class BinaryReader implements ValueReader {
  private readonly view: DataView;
  private readonly length: number;
  private readonly isLittleEndian: boolean;
  private element: Element;
  private at: number;

  constructor(header: Header, bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.length = bytes.length;
    this.isLittleEndian = header.format === 'binary_little_endian';
    this.element = header.elements[0];
    this.at = findBody(bytes);
  }

  start(element: Element): void {
    this.element = element;
  }

  read(type: Scalar): number {
    const { at } = this;
    this.skip(type);
    return type.read(this.view, at, this.isLittleEndian);
  }

  skip({ size }: Scalar): void {
    this.at += size;
    if (this.at > this.length) throw cutShort(this.element);
  }

  end(): void {}

  close(): void {
    // "ply" and then a carriage return.
    if (this.view.getUint8(3) === 13 && this.length - this.at > 2)
      throw damaged('it is longer than its header says, as if it had been copied as text');
  }
}

function findBody(bytes: Uint8Array): number {
  // One character for each byte.
  const start = new TextDecoder('latin1').decode(bytes.subarray(0, 2 ** 20));
  // The body may start with the byte of a line feed, which is no part of an old Mac's line break.
  const lineBreak = /\r(?!\n)/.test(start.slice(0, 8)) ? /\r/ : /\r?\n/;
  const found = new RegExp(`[\\r\\n][ \\t]*end_header[ \\t]*${lineBreak.source}`, 'i').exec(start);
  if (!found) throw damaged('its "end_header" is not followed by a line break and binary data');
  return found.index + found[0].length;
}

/** Decodes a piece at a time, since a file can be longer than a string. */
class TextReader implements ValueReader {
  private readonly bytes: Uint8Array;
  private readonly decoder: TextDecoder;
  private at = 0;
  private lines: string[] = [];
  private nextLine = 0;
  private unfinishedLine = '';
  private endsInReturn = false;
  private lineNumber = 0;
  private words: string[] = [];
  private nextWord = 0;

  constructor({ lineCount }: Header, bytes: Uint8Array) {
    this.bytes = bytes;
    this.decoder = createDecoder(bytes);
    for (let line = 0; line < lineCount; line++) this.readLine();
  }

  start(element: Element): void {
    const line = this.readFilledLine();
    if (line === undefined) throw cutShort(element);
    this.words = line.split(/\s+/);
    this.nextWord = 0;
  }

  read(): number {
    this.skip();
    const word = this.words[this.nextWord - 1];
    const value = Number(word);
    if (!Number.isNaN(value) || NOT_FINITE.test(word)) return value;
    const advice = word.includes(',') ? '. Numbers take a decimal point, and are parted by spaces' : '';
    throw damaged(`line ${this.lineNumber} has ${quoteAscii(word)}, which is not a number${advice}`);
  }

  skip(): void {
    if (++this.nextWord > this.words.length)
      throw damaged(`line ${this.lineNumber} has fewer values than its header says`);
  }

  end(): void {
    if (this.nextWord < this.words.length)
      throw damaged(`line ${this.lineNumber} has more values than its header says`);
  }

  close(): void {
    if (/^[\d.+-]/.test(this.readFilledLine() ?? ''))
      throw damaged(`line ${this.lineNumber} is past all the rows that its header counts`);
  }

  private readFilledLine(): string | undefined {
    for (let blanks = 0; blanks <= MOST_BLANK_LINES; blanks++) {
      const line = this.readLine()?.trim();
      if (line !== '') return line;
    }
    return undefined;
  }

  private readLine(): string | undefined {
    while (this.nextLine === this.lines.length) {
      if (this.at >= this.bytes.length) return undefined;
      this.readPiece();
    }
    this.lineNumber++;
    return this.lines[this.nextLine++];
  }

  private readPiece(): void {
    const piece = this.bytes.subarray(this.at, this.at + PIECE_BYTES);
    this.at += PIECE_BYTES;
    const text = this.decoder.decode(piece, { stream: true });
    this.lines = text.slice(this.endsInReturn && text.startsWith('\n') ? 1 : 0).split(LINE_BREAK);
    this.endsInReturn = text.endsWith('\r');
    this.lines[0] = this.unfinishedLine + this.lines[0];
    if (this.lines[0].length > LONGEST_LINE) throw damaged(`line ${this.lineNumber + 1} is far too long`);
    this.unfinishedLine = this.at < this.bytes.length ? (this.lines.pop() as string) : '';
    this.nextLine = 0;
  }
}
