// Takes the background out of an opaque picture, and leaves its subject with an alpha.
import type { Computation } from '../../../curves/computation.ts';
import { BACKGROUND_NOISE, type Colour, contrastWith } from './background.ts';
import { forEachRow, type Pixels } from './mask.ts';

/** In a coloured picture, all that has this contrast is equally dense. Its colours tell the parts apart. */
const SOLID_CONTRAST = 56;
/** A pixel is coloured if its channels differ by more than this, and a picture if this share of its subject is. */
const GREY_TOLERANCE = 28;
const COLOURED_SHARE = 0.005;
/** In pixels: how far an edge is blended with the background, and the blocks within which JPEG makes it ring. */
const EDGE_WIDTH = 2;
const BLOCK = 8;
/** Beside the background, a pixel with this share of a nearby edge's contrast is only that edge's ringing. */
const RINGING = 0.2;

/** A grey subject is left in its strongest tone, with its shades as densities. */
export function* removeBackground(pixels: Pixels, background: Colour): Computation<Pixels> {
  const { width, height, data } = pixels;
  const contrasts = new Uint8Array(width * height);
  const blocksAcross = Math.ceil(width / BLOCK) + 2;
  const blockPeaks = new Uint8Array(blocksAcross * (Math.ceil(height / BLOCK) + 2));
  const blockAt = (x: number, y: number) =>
    (Math.floor(y / BLOCK) + 1) * blocksAcross + Math.floor(x / BLOCK) + 1;
  const counts = new Uint32Array(256);
  const contrastOf = contrastWith(background, data);
  let coloured = 0;
  yield* forEachRow(height, (y) => {
    for (let x = 0, pixel = y * width; x < width; x++, pixel++) {
      const contrast = data[4 * pixel + 3] < 128 ? 0 : contrastOf(pixel);
      if (contrast <= BACKGROUND_NOISE) continue;
      contrasts[pixel] = contrast;
      counts[contrast]++;
      const block = blockAt(x, y);
      blockPeaks[block] = Math.max(blockPeaks[block], contrast);
      if (contrast > 2 * BACKGROUND_NOISE && chroma(data, pixel) > GREY_TOLERANCE) coloured++;
    }
  });
  const subject = counts.reduce((sum, count) => sum + count);
  const isGrey = coloured <= COLOURED_SHARE * subject;
  const strongest = findStrongest(counts, subject);
  const greyInk = isGrey ? contrasts.indexOf(strongest) : undefined;
  // A little under the strongest, so that noise in a flat tone does not show.
  const solid = isGrey ? Math.max(0.92 * strongest, BACKGROUND_NOISE + 1) : SOLID_CONTRAST;
  const density = (contrast: number) =>
    255 * Math.min(1, (contrast - BACKGROUND_NOISE) / (solid - BACKGROUND_NOISE));
  const peakNear = (block: number) => {
    let peak = 0;
    for (let row = block - blocksAcross; row <= block + blocksAcross; row += blocksAcross)
      peak = Math.max(peak, blockPeaks[row - 1], blockPeaks[row], blockPeaks[row + 1]);
    return peak;
  };

  const matte = data.slice();
  yield* forEachRow(height, (y) => {
    for (let x = 0, pixel = y * width; x < width; x++, pixel++) {
      const contrast = contrasts[pixel];
      const pure = contrast > 0 ? findUnblended(contrasts, width, height, x, y) : undefined;
      if (pure === undefined) {
        matte[4 * pixel + 3] = density(contrast);
      } else if (contrast < RINGING * peakNear(blockAt(x, y))) {
        matte[4 * pixel + 3] = 0;
      } else {
        const coverage = (contrast / contrasts[pure] - RINGING) / (1 - 2 * RINGING);
        matte[4 * pixel + 3] = Math.min(1, coverage) * density(contrasts[pure]);
      }
      const sample = greyInk ?? pure ?? pixel;
      for (let channel = 0; channel < 3; channel++) matte[4 * pixel + channel] = data[4 * sample + channel];
    }
  });
  return { width, height, data: matte };
}

/** For a pixel near the background, the neighbour with the least of the background in it. Nothing for any other. */
function findUnblended(
  contrasts: Uint8Array,
  width: number,
  height: number,
  x: number,
  y: number,
): number | undefined {
  const left = Math.max(0, x - EDGE_WIDTH);
  const right = Math.min(width - 1, x + EDGE_WIDTH);
  const bottom = Math.min(height - 1, y + EDGE_WIDTH);
  let purest = y * width + x;
  let isEdge = false;
  for (let row = Math.max(0, y - EDGE_WIDTH); row <= bottom; row++) {
    for (let pixel = row * width + left; pixel <= row * width + right; pixel++) {
      if (contrasts[pixel] === 0) isEdge = true;
      else if (contrasts[pixel] > contrasts[purest]) purest = pixel;
    }
  }
  return isEdge ? purest : undefined;
}

function chroma(data: Uint8ClampedArray, pixel: number): number {
  const red = data[4 * pixel];
  const green = data[4 * pixel + 1];
  const blue = data[4 * pixel + 2];
  return Math.max(red, green, blue) - Math.min(red, green, blue);
}

/** The contrast that only a twentieth of the subject exceeds. */
function findStrongest(counts: Uint32Array, total: number): number {
  let contrast = 255;
  for (let stronger = counts[contrast]; stronger < total / 20; stronger += counts[contrast]) contrast--;
  return contrast;
}
