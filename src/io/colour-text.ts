// Colours as they are written in links and typed in fields.
import type { ParseColour } from '../model/palette.ts';

const HEX_DIGITS = /^([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;
/** These all separate colours, so that a list can be pasted from a style sheet, an array or a column. */
const BETWEEN_COLOURS = /[\s,;"'[\]]/;

/** The CSS for a colour whose hex digits may lack their `#`. */
export function colourFromText(text: string): string {
  const plain = text.trim();
  return HEX_DIGITS.test(plain) ? `#${plain}` : plain;
}

/** Splits a list of colours, but not within the brackets of one such as `rgb(10, 37, 64)`. */
export function coloursFromText(text: string): string[] {
  const words = [''];
  let depth = 0;
  for (const character of text) {
    if (character === '(') depth++;
    if (character === ')') depth--;
    if (depth <= 0 && BETWEEN_COLOURS.test(character)) words.push('');
    else words[words.length - 1] += character;
  }
  return words.filter((word) => word !== '').map(colourFromText);
}

/** Six hex digits for a colour that has been checked, and two more unless it is opaque. */
export function hexDigits(css: string, parse: ParseColour): string {
  const bytes = (parse(css) as number[]).map((share) => Math.round(255 * share));
  if (bytes[3] === 255) bytes.pop();
  return bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
}
