// Plain operations on source text.

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Edit extends Span {
  readonly text: string;
}

/** The edits must not overlap. */
export function applyEdits(source: string, edits: readonly Edit[]): string {
  let edited = '';
  let copied = 0;
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
    edited += source.slice(copied, start) + text;
    copied = end;
  }
  return edited + source.slice(copied);
}

/** Puts spaces in their place, so that all the code keeps its lines and columns. */
export function blankComments(source: string): string {
  return source.replace(/\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g, (comment) => comment.replace(/[^\n]/g, ' '));
}

/** The line that holds this offset, without its indent. */
export function lineAround(source: string, offset: number): Span {
  const start = source.slice(0, offset).lastIndexOf('\n') + 1;
  const [line] = source.slice(start).split('\n', 1);
  return { start: start + line.length - line.trimStart().length, end: start + line.trimEnd().length };
}

/** The first match outside comments. */
export function findInCode(source: string, pattern: RegExp): Span | undefined {
  const match = pattern.exec(blankComments(source));
  return match ? { start: match.index, end: match.index + match[0].length } : undefined;
}

/** 64 bits that tell one text from another. `crypto.subtle` would do, but a page on plain HTTP has none. */
export function contentHash(text: string): string {
  let [low, high] = [text.length, 0x9e3779b9];
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x21f0aaad);
    high = Math.imul(high ^ low ^ (low >>> 15), 0x735a2d97);
    low ^= high >>> 15;
    high ^= high >>> 16;
  }
  return ((BigInt(high >>> 0) << 32n) | BigInt(low >>> 0)).toString(36);
}
