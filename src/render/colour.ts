import { clampRgb, rgb } from 'culori';

/** A CSS colour as premultiplied sRGB, from 0 to 1. */
export function parseColour(css: string): number[] | undefined {
  const colour = rgb(css.trim().toLowerCase());
  if (!colour) return undefined;
  const { r, g, b, alpha = 1 } = clampRgb(colour);
  return [r * alpha, g * alpha, b * alpha, alpha];
}
