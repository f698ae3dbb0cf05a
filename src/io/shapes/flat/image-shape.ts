// From a decoded picture or SVG to a shape.
import type { Computation } from '../../../curves/computation.ts';
import type { Shape } from '../../../model/shape.ts';
import { runInSlices } from '../../../model/tasks.ts';
import { type Colour, findBackground, isGrey, isPaper } from './background.ts';
import { createContext, maskScale, readPixels } from './canvas.ts';
import { enlarge } from './enlarge.ts';
import { type Box, forEachRow, type Ink, type Mask, measureInk, type Pixels } from './mask.ts';
import { maskShape, PLAIN_LENGTH } from './mask-shape.ts';
import { removeBackground } from './matte.ts';

/** Drawing again, or enlarging, is worth it for this much more resolution. */
const WORTHWHILE_ZOOM = 1.25;
/** A drawing with wide margins is cropped and drawn again, up to this many times. */
const MOST_CROPS = 3;
/** In pixels, round the ink, for what was too faint to see. */
const CROP_MARGIN = 2;
/** Neighbours that differ by this much in a channel are detail, and a picture with this share of them is detailed. */
const DETAIL_STEP = 6;
const DETAILED_SHARE = 0.1;
const BRIGHTEST_BLACK = 16;

export interface Drawing {
  readonly image: CanvasImageSource;
  readonly width: number;
  readonly height: number;
  /** Whether it can be drawn sharply at any size. */
  readonly isVector: boolean;
  readonly blackTakesPalette?: boolean;
}

export function imageShape(name: string, drawing: Drawing): Promise<Shape> {
  return runInSlices(trace(name, drawing));
}

function* trace(name: string, drawing: Drawing): Computation<Shape> {
  let region: Box = { left: 0, top: 0, width: drawing.width, height: drawing.height };
  const whole = draw(drawing, region);
  const background = yield* chooseBackground(drawing, whole);
  function* cutOut(pixels: Pixels): Computation<Mask> {
    return toMask(drawing, background ? yield* removeBackground(pixels, background) : pixels);
  }

  let mask = yield* cutOut(whole);
  let ink = yield* requireInk(drawing, mask);
  for (let crops = 0; crops < MOST_CROPS; crops++) {
    const closer = crop(region, mask, ink.box);
    if (maskScale(closer.width, closer.height) < WORTHWHILE_ZOOM * maskScale(region.width, region.height))
      break;
    region = closer;
    mask = yield* cutOut(draw(drawing, region));
    ink = yield* requireInk(drawing, mask);
  }

  const zoom = maskScale(mask.width, mask.height);
  if (zoom >= WORTHWHILE_ZOOM) {
    mask = toMask(drawing, yield* enlarge(mask, zoom));
    ink = yield* requireInk(drawing, mask);
  }
  return maskShape(name, mask, ink, yield* chooseLength(mask, ink));
}

function* chooseBackground(drawing: Drawing, whole: Pixels): Computation<Colour | undefined> {
  if (!drawing.isVector)
    return findBackground(whole, { left: 0, top: 0, width: whole.width, height: whole.height });
  // An SVG's background need not fill it, as a picture's does.
  const { box } = yield* requireInk(drawing, toMask(drawing, whole));
  const background = findBackground(whole, box, { mayBeDark: true });
  // It could have been left clear, so a colour there is part of the design, as in a flag or a square logo.
  return background && (isPaper(background) || isGrey(background)) ? background : undefined;
}

/** A region of the drawing, at a mask's size, though a picture gets no more pixels than it has. */
function draw({ image, width, height, isVector }: Drawing, region: Box): Pixels {
  const scale = Math.min(maskScale(region.width, region.height), isVector ? Number.POSITIVE_INFINITY : 1);
  const context = createContext(Math.round(region.width * scale), Math.round(region.height * scale));
  const [across, down] = [context.canvas.width / region.width, context.canvas.height / region.height];
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, -region.left * across, -region.top * down, width * across, height * down);
  try {
    return readPixels(context);
  } catch (cause) {
    throw new Error(
      'This browser will not let the SVG be read, as with one that has a foreignObject. Use a PNG of it.',
      {
        cause,
      },
    );
  }
}

/** The part of a region that a box of its pixels covers. */
function crop(region: Box, pixels: Pixels, box: Box): Box {
  const [across, down] = [region.width / pixels.width, region.height / pixels.height];
  const [left, top] = [Math.max(0, box.left - CROP_MARGIN), Math.max(0, box.top - CROP_MARGIN)];
  const right = Math.min(pixels.width, box.left + box.width + CROP_MARGIN);
  const bottom = Math.min(pixels.height, box.top + box.height + CROP_MARGIN);
  return {
    left: region.left + left * across,
    top: region.top + top * down,
    width: (right - left) * across,
    height: (bottom - top) * down,
  };
}

function toMask({ blackTakesPalette }: Drawing, { width, height, data }: Pixels): Mask {
  const isLighterThanBlack = (pixel: number) =>
    Math.max(data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]) > BRIGHTEST_BLACK;
  return { width, height, data, hasOwnColour: blackTakesPalette ? isLighterThanBlack : () => true };
}

function* requireInk({ isVector }: Drawing, mask: Mask): Computation<Ink> {
  const ink = yield* measureInk(mask);
  if (ink) return ink;
  throw new Error(
    isVector
      ? 'The SVG is blank: it draws nothing, or only a white background. Its scripts do not run, and files that it links to are not fetched.'
      : 'The picture is blank: it is all transparent or white.',
  );
}

/** A cell has one colour, so fine colours need more of them. */
function* chooseLength({ width, height, data }: Mask, ink: Ink): Computation<number> {
  if (!ink.hasColours) return PLAIN_LENGTH;
  const solidPixels = ink.mass / 255;
  let details = 0;
  yield* forEachRow(height, (y) => {
    for (let at = 4 * y * width; at < 4 * ((y + 1) * width - 1); at += 4) {
      if (data[at + 3] < 128 || data[at + 7] < 128) continue;
      const step = Math.max(
        Math.abs(data[at] - data[at + 4]),
        Math.abs(data[at + 1] - data[at + 5]),
        Math.abs(data[at + 2] - data[at + 6]),
      );
      if (step >= DETAIL_STEP) details++;
    }
  });
  if (details > DETAILED_SHARE * solidPixels) return 4 * PLAIN_LENGTH;
  // Where two colours of a large logo meet, cells of several pixels would show as steps.
  return details > 0 && solidPixels > 2 * PLAIN_LENGTH ? 2 * PLAIN_LENGTH : PLAIN_LENGTH;
}
