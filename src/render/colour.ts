import { clampRgb, rgb } from 'culori';
import type { ParseColour } from '../model/palette.ts';

/** The parser's patterns backtrack on long whole numbers: four of 100 digits take half a minute. */
const LONG_NUMBER = /(?<![\d.])\d{10}/;

/** For Workers and Node, which have no CSS parser of their own. */
export const parseColour: ParseColour = (css) => {
  try {
    const colour = LONG_NUMBER.test(css) ? undefined : rgb(css.trim().toLowerCase());
    if (!colour) return undefined;
    const { r = 0, g = 0, b = 0, alpha = 1 } = clampRgb(colour);
    return [r, g, b, alpha];
  } catch {
    // The parser throws for some text that is cut short, such as "rgb(1x".
    return undefined;
  }
};
