import type { Computation } from '../../../curves/computation.ts';

/** An alpha below this is no ink. Browsers add about that much noise to a canvas, against fingerprinting. */
export const FAINTEST = 6;
/** Cells are cut short where the ink is faintest, up to this share of it. */
const FAINT_SHARE = 0.005;
const ROWS_PER_PAUSE = 16;

/** RGBA, row by row from the top. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

/** A flat shape. Each pixel's alpha is the density of markers there. */
export interface Mask extends Pixels {
  /** Whether a pixel, by its index, keeps its colour. The others take the palette. */
  hasOwnColour(pixel: number): boolean;
}

/** In pixels. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Ink {
  readonly box: Box;
  /** The sum of its alphas. */
  readonly mass: number;
  /** Nearly all of it has at least this alpha. */
  readonly faintAlpha: number;
  /** The mean alpha of its mass, over the highest. It is 1 for ink of one density, and less for a photograph's tones. */
  readonly evenness: number;
  readonly hasColours: boolean;
}

/** Nothing for a blank mask. */
export function* measureInk(mask: Mask): Computation<Ink | undefined> {
  const { width, height } = mask;
  const counts = new Uint32Array(256);
  let [left, right, top, bottom, hasColours] = [width, 0, height, 0, false];
  yield* forEachRow(height, (y) => {
    const row = measureRow(mask, y, counts, hasColours);
    if (!row) return;
    [left, right] = [Math.min(left, row.left), Math.max(right, row.right)];
    [top, bottom] = [Math.min(top, y), y + 1];
    hasColours = row.hasColours;
  });
  const mass = counts.reduce((sum, count, alpha) => sum + count * alpha, 0);
  if (mass === 0) return undefined;
  let faintAlpha = 0;
  for (let fainter = 0; fainter <= FAINT_SHARE * mass; fainter += counts[faintAlpha] * faintAlpha)
    faintAlpha++;
  const meanAlpha = counts.reduce((sum, count, alpha) => sum + count * alpha ** 2, 0) / mass;
  const evenness = meanAlpha / counts.findLastIndex((count) => count > 0);
  const box = { left, top, width: right - left, height: bottom - top };
  return { box, mass, faintAlpha, evenness, hasColours };
}

export function* forEachRow(height: number, visit: (y: number) => void): Computation {
  for (let y = 0; y < height; y++) {
    visit(y);
    if (y % ROWS_PER_PAUSE === 0) yield;
  }
}

function measureRow(
  { width, data, hasOwnColour }: Mask,
  y: number,
  counts: Uint32Array,
  hadColours: boolean,
) {
  let left = -1;
  let right = 0;
  let hasColours = hadColours;
  for (let x = 0, pixel = y * width; x < width; x++, pixel++) {
    const alpha = data[4 * pixel + 3];
    if (alpha < FAINTEST) continue;
    counts[alpha]++;
    if (left < 0) left = x;
    right = x + 1;
    hasColours ||= hasOwnColour(pixel);
  }
  return left < 0 ? undefined : { left, right, hasColours };
}
