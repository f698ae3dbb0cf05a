// Finds the background colour of an opaque picture.
import type { Box, Pixels } from './mask.ts';

export type Colour = readonly [red: number, green: number, blue: number];

export const WHITE: Colour = [255, 255, 255];
/** A pixel no farther than this from the background's colour is background. */
export const BACKGROUND_NOISE = 20;
/** No channel of paper is darker than this. */
const DARKEST_PAPER = 190;
/** Another colour is the background only if it has these shares of the border, and of the whole picture. */
const BORDER_SHARE = 0.97;
const AREA_SHARE = 0.6;
/** A photograph has at most this share of white, and less than this share in its commonest colours. */
const HIGHLIGHT_SHARE = 0.1;
const FLAT_SHARE = 0.85;
/** A box with this share of opaque pixels has no outline of its own. */
const OPAQUE_SHARE = 0.998;
/** In pixels. The outermost ones may be blended with what lies beyond. */
const INSET = 1;
const MOST_SAMPLES_ACROSS = 256;

export function isPaper(colour: Colour): boolean {
  return Math.min(...colour) >= DARKEST_PAPER;
}

export function isGrey(colour: Colour): boolean {
  return Math.max(...colour) - Math.min(...colour) <= BACKGROUND_NOISE;
}

/** Gives a pixel's contrast with the background, in the channel that differs most. On paper, only what is darker counts. */
export function contrastWith(background: Colour, data: Uint8ClampedArray): (pixel: number) => number {
  const [red, green, blue] = background;
  const lighter = isPaper(background) ? 0 : -1;
  return (pixel) => {
    const r = red - data[4 * pixel];
    const g = green - data[4 * pixel + 1];
    const b = blue - data[4 * pixel + 2];
    return Math.max(r, g, b, lighter * Math.min(r, g, b), 0);
  };
}

/**
 * The colour to take away from what is in a box. Nothing if its alpha gives its shape, or it is a photograph.
 * It is paper, so that what is left is the darkness, unless it `mayBeDark`.
 */
export function findBackground(
  { width, height, data }: Pixels,
  box: Box,
  { mayBeDark = false } = {},
): Colour | undefined {
  const inset = Math.min(box.width, box.height) > 4 * INSET ? INSET : 0;
  const columns = spread(box.left + inset, box.width - 2 * inset);
  const rows = spread(box.top + inset, box.height - 2 * inset).map((y) => y * width);
  const inside = rows.flatMap((row) => columns.map((x) => row + x));
  const border = [
    ...columns.flatMap((x) => [rows[0] + x, rows[rows.length - 1] + x]),
    ...rows.flatMap((row) => [row + columns[0], row + columns[columns.length - 1]]),
  ];
  if (shareOf(inside, (pixel) => data[4 * pixel + 3] >= 250) < OPAQUE_SHARE) return undefined;

  const median = (channel: number) =>
    Uint8Array.from(border, (pixel) => data[4 * pixel + channel]).sort()[border.length >> 1];
  const colour: Colour = [median(0), median(1), median(2)];
  const contrast = contrastWith(colour, data);
  const isBackground = (pixel: number) => data[4 * pixel + 3] < 128 || contrast(pixel) <= BACKGROUND_NOISE;
  const areaShare = shareOf(inside, isBackground);
  const isSurrounded = shareOf(border, isBackground) >= BORDER_SHARE;
  if (isSurrounded && areaShare < 1 && (isPaper(colour) || (mayBeDark && areaShare >= AREA_SHARE)))
    return colour;
  const hasClearMargins = box.width < width - 2 * INSET || box.height < height - 2 * INSET;
  if (hasClearMargins || isPhotograph(data, inside)) return undefined;
  return isPaper(colour) && areaShare < 1 ? colour : WHITE;
}

/** A photograph has many colours and little white. Its white is highlights, which must not become holes. */
function isPhotograph(data: Uint8ClampedArray, pixels: readonly number[]): boolean {
  const contrast = contrastWith(WHITE, data);
  if (shareOf(pixels, (pixel) => contrast(pixel) <= BACKGROUND_NOISE) > HIGHLIGHT_SHARE) return false;
  // With 16 levels to a channel, the 16 commonest colours are nearly all of a logo, or of anything grey.
  const counts = new Uint32Array(16 ** 3);
  for (const pixel of pixels)
    counts[((data[4 * pixel] >> 4) << 8) | (data[4 * pixel + 1] & 0xf0) | (data[4 * pixel + 2] >> 4)]++;
  const commonest = counts
    .sort()
    .subarray(-16)
    .reduce((sum, count) => sum + count);
  return commonest < FLAT_SHARE * pixels.length;
}

/** Whole numbers at even steps, from the first to the last. */
function spread(first: number, count: number): number[] {
  const length = Math.min(count, MOST_SAMPLES_ACROSS);
  return Array.from(
    { length },
    (_, index) => first + Math.round((index * (count - 1)) / Math.max(1, length - 1)),
  );
}

function shareOf(pixels: readonly number[], test: (pixel: number) => boolean): number {
  return pixels.filter(test).length / pixels.length;
}
