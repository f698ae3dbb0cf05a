import { formatNumber } from '../../../../model/params.ts';
import { createDecoder } from '../../../text.ts';

const HEADER_BYTES = 2 ** 20;

export interface Scalar {
  readonly size: number;
  readonly isFloat: boolean;
  readonly read: (view: DataView, at: number, isLittleEndian: boolean) => number;
}

interface Property {
  /** In lower case. */
  readonly name: string;
  readonly type: Scalar;
  /** Only a list has one. */
  readonly lengthType?: Scalar;
}

export interface Element {
  /** In lower case. */
  readonly name: string;
  readonly count: number;
  readonly properties: Property[];
}

export interface Header {
  readonly format: 'ascii' | 'binary_little_endian' | 'binary_big_endian';
  readonly elements: readonly Element[];
  readonly lineCount: number;
}

const TYPES: readonly (readonly [string, Scalar])[] = [
  ['char int8', { size: 1, isFloat: false, read: (view, at) => view.getInt8(at) }],
  ['uchar uint8', { size: 1, isFloat: false, read: (view, at) => view.getUint8(at) }],
  ['short int16', { size: 2, isFloat: false, read: (view, at, little) => view.getInt16(at, little) }],
  ['ushort uint16', { size: 2, isFloat: false, read: (view, at, little) => view.getUint16(at, little) }],
  ['int int32', { size: 4, isFloat: false, read: (view, at, little) => view.getInt32(at, little) }],
  ['uint uint32', { size: 4, isFloat: false, read: (view, at, little) => view.getUint32(at, little) }],
  ['int64', { size: 8, isFloat: false, read: (view, at, little) => Number(view.getBigInt64(at, little)) }],
  ['uint64', { size: 8, isFloat: false, read: (view, at, little) => Number(view.getBigUint64(at, little)) }],
  ['float float32', { size: 4, isFloat: true, read: (view, at, little) => view.getFloat32(at, little) }],
  ['double float64', { size: 8, isFloat: true, read: (view, at, little) => view.getFloat64(at, little) }],
];

export const LINE_BREAK = /\r\n|\r|\n/;

export function damaged(cause: string): TypeError {
  return new TypeError(`This PLY is damaged: ${cause}.`);
}

export function cutShort({ name, count }: Element): TypeError {
  return new TypeError(
    `This PLY is cut short: its header promises ${formatNumber(count)} of the element ${quoteAscii(name)}, and the file ends before that.`,
  );
}

/** Words of the file, made safe to show. */
export function quoteAscii(words: string): string {
  return `"${words.slice(0, 40).replace(/[^ -~]/g, '?')}"`;
}

export async function readHeader(file: Blob): Promise<Header> {
  const bytes = new Uint8Array(await file.slice(0, HEADER_BYTES).arrayBuffer());
  const lines = createDecoder(bytes).decode(bytes).split(LINE_BREAK);
  const toWords = (line: string): string[] => line.trim().toLowerCase().split(/\s+/);
  const first = lines.findIndex((line) => line.trim() !== '');
  if (first < 0 || toWords(lines[first])[0] !== 'ply')
    throw new TypeError('This is not a PLY file: it does not start with "ply".');
  const last = lines.findIndex((line) => line.trim().toLowerCase() === 'end_header');
  if (last < 0) throw damaged('its header has no "end_header"');

  let format: string | undefined;
  const elements: Element[] = [];
  for (const line of lines.slice(first + 1, last)) {
    const [keyword, ...words] = toWords(line);
    const unreadable = (): TypeError =>
      damaged(`the line ${quoteAscii(line.trim())} of its header makes no sense`);
    // Any other line is a comment, whether or not it says so.
    if (keyword === 'format') format = words[0];
    else if (keyword === 'element') {
      if (!/^\d+$/.test(words[1])) throw unreadable();
      elements.push({ name: words[0], count: Number(words[1]), properties: [] });
    } else if (keyword === 'property') {
      const property = toProperty(words);
      if (!property || elements.length === 0) throw unreadable();
      elements[elements.length - 1].properties.push(property);
    }
  }
  if (format !== 'ascii' && format !== 'binary_little_endian' && format !== 'binary_big_endian')
    throw damaged('its format is not ascii, binary_little_endian or binary_big_endian');
  // An element with no properties takes up no room.
  return {
    format,
    elements: elements.filter(({ properties }) => properties.length > 0),
    lineCount: last + 1,
  };
}

function toProperty(words: readonly string[]): Property | undefined {
  const toType = (word: string): Scalar | undefined =>
    TYPES.find(([names]) => names.split(' ').includes(word))?.[1];
  if (words[0] !== 'list') {
    const type = toType(words[0]);
    return type && words[1] ? { name: words[1], type } : undefined;
  }
  const [lengthType, type] = [toType(words[1]), toType(words[2])];
  return lengthType && type && words[3] ? { name: words[3], type, lengthType } : undefined;
}

/** Refuses a header that promises more than the file could hold, before anything is allocated for it. */
export function checkRoom({ format, elements }: Header, bytes: number): void {
  let needed = 0;
  for (const element of elements) {
    // In text, a value is at least a digit and a space.
    const sizes = element.properties.map(({ type, lengthType }) =>
      format === 'ascii' ? 2 : (lengthType ?? type).size,
    );
    needed += element.count * sizes.reduce((sum, size) => sum + size);
    if (needed > bytes) throw cutShort(element);
  }
}
