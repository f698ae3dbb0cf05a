// A spreadsheet's errors, colours and names start with # too, and must not pass for comments.
import { isNumber } from '../numbers.ts';

export const COMMENT_MARK = /^\s*(?:#+|\/\/|%(?=\s|$))\s*/;

/** In any language: #DIV/0!, #¿NOMBRE?, #N/D. */
const ERROR = /^#(?:[^\s\p{Ll}]+[!?]|\p{Lu}\/?\p{Lu})$/u;
const COLOUR = /^#[\da-f]{6}$/i;

/** What the rows of a table are like. */
export interface RowShape {
  readonly width: number;
  /** What their first cells hold. */
  readonly first: 'numbers' | 'text' | 'hashes';
}

export function hasCommentMark(cell: string): boolean {
  return COMMENT_MARK.test(cell);
}

/** Decides whether a row that starts with a comment mark is a comment or data. */
export function classifyMarked(row: readonly string[], shape: RowShape): 'comment' | 'row' | 'either' {
  const first = row[0].trim();
  if (!/^#\S/.test(first) || row.length === 1) return 'comment';
  const others = row.slice(1);
  const hasValues = others.some((cell) => isNumber(cell) || cell.startsWith('#'));
  if (ERROR.test(first) && (hasValues || !others.some(Boolean))) return 'row';
  if (row.length !== shape.width || !hasValues) return 'comment';
  // A number after the # is a row that was commented out. Anything else there is a bad cell.
  if (shape.first === 'numbers') return isNumber(first.slice(1)) ? 'comment' : 'row';
  return shape.first === 'hashes' || COLOUR.test(first) ? 'row' : 'either';
}
