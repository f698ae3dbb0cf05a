import { clampRgb, rgb } from 'culori';

/** The parser's patterns backtrack on long whole numbers: four of 100 digits take half a minute. */
const LONG_NUMBER = /(?<![\d.])\d{10}/;

/** A CSS colour as premultiplied sRGB, from 0 to 1. */
export function parseColour(css: string): number[] | undefined {
  if (LONG_NUMBER.test(css)) return undefined;
  const colour = rgb(css.trim().toLowerCase());
  if (!colour) return undefined;
  const { r, g, b, alpha = 1 } = clampRgb(colour);
  return [r * alpha, g * alpha, b * alpha, alpha];
}
