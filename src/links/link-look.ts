// The palette and the background, as the values of a link's keys.
import { colourFromText, coloursFromText, hexDigits } from '../io/colour-text.ts';
import { changeLook, checkBackground, DEFAULT_LOOK, type Look } from '../model/look.ts';
import { PALETTE_NAMES, type ParseColour } from '../model/palette.ts';

const NAMES: readonly string[] = ['auto', ...PALETTE_NAMES];
const WORD = /^[a-z]+$/i;

/** A palette's name comes before a colour's, since `gold` is both. */
export function parsePalette(text: string, parse: ParseColour): Look['palette'] {
  const plain = text.trim();
  const colours = coloursFromText(plain);
  const isName = NAMES.includes(plain.toLowerCase());
  // One bad word may be meant for a name, and the message for a name lists them.
  const isUnknown = colours.length === 0 || (colours.length === 1 && !parse(colours[0]));
  const palette = isName ? plain.toLowerCase() : isUnknown ? text : colours;
  return changeLook(DEFAULT_LOOK, { palette }, parse).look.palette;
}

export function formatPalette(palette: Look['palette'], parse: ParseColour): string {
  return typeof palette === 'string' ? palette : palette.map((css) => hexDigits(css, parse)).join(',');
}

export function parseBackground(text: string, parse: ParseColour): string {
  const css = colourFromText(text);
  checkBackground(css, parse);
  return css;
}

export function formatBackground(css: string, parse: ParseColour): string {
  return WORD.test(css) ? css : hexDigits(css, parse);
}
