import type { Shape } from '../../../model/shape.ts';
import { runWhole } from '../../../model/tasks.ts';
import type { TextSource } from '../source.ts';
import { createContext, maskScale, readPixels } from './canvas.ts';
import { sizeFont } from './font.ts';
import { type Mask, measureInk } from './mask.ts';
import { maskShape, PLAIN_LENGTH } from './mask-shape.ts';

const MOST_CHARACTERS = 1000;
const LONGEST_FONT = 1000;
/** Text is measured at this size, in pixels, to find the size to draw it at. */
const TRIAL_SIZE = 100;
/** In ems: from one baseline to the next, the least gap between two lines' ink, and room for what measuring misses. */
const LEADING = 1.15;
const LINE_GAP = 0.08;
const MARGIN = 0.06;
/** Letters are drawn in a colour that no emoji has, to tell them apart. */
const LETTER_COLOUR = '#f0f';
const STARTS_RIGHT_TO_LEFT =
  /^\P{L}*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** The shape of some text, at once, in the fonts that are loaded by now. It throws for blank or oversized text. */
export function textShape(source: TextSource): Shape {
  checkText(source);
  const lines = source.text.trim().split(/\r\n|[\n\r\u2028\u2029]/);
  const mask = drawLines(
    lines.map((line) => line.trim()),
    source.font,
  );
  const ink = runWhole(measureInk(mask));
  if (!ink) throw new Error('The text is blank: its characters draw nothing in this font.');
  return maskShape(source.text, mask, ink, PLAIN_LENGTH);
}

/** Waits for those of the page's web fonts that this text needs. It rejects if one of them fails to load. */
export async function loadFont(source: TextSource): Promise<void> {
  checkText(source);
  const { text, font } = source;
  setFont(createContext(1, 1), font, TRIAL_SIZE);
  // A Worker has fonts of its own, and Node has none to wait for.
  const { fonts } = (globalThis.document ?? globalThis) as { fonts?: FontFaceSet };
  const sized = sizeFont(font, TRIAL_SIZE);
  try {
    // Even a font that is there takes a task to load, and every change to the scene would wait for that.
    if (!fonts?.check(sized, text)) await fonts?.load(sized, text);
  } catch (cause) {
    throw new Error(`The font ${JSON.stringify(font)} failed to load.`, { cause });
  }
}

function checkText({ text, font = '' }: TextSource): void {
  if (typeof text !== 'string') throw new TypeError("A shape's text must be a string.");
  if (typeof font !== 'string')
    throw new TypeError("A shape's font must be a string, such as 'bold Georgia'.");
  if (text.length > 2 * MOST_CHARACTERS || [...text].length > MOST_CHARACTERS)
    throw new RangeError('The text is too long: a shape takes at most 1,000 characters.');
  if (font.length > LONGEST_FONT)
    throw new RangeError('The font is too long: it takes at most 1,000 characters.');
  if (text === '') throw new Error('The text is empty.');
  if (text.trim() === '') throw new Error('The text is blank.');
}

function drawLines(lines: string[], font: string | undefined): Mask {
  const trial = layOut(lines, font, TRIAL_SIZE);
  const size = Math.max(1, Math.floor(TRIAL_SIZE * maskScale(trial.width, trial.height)));
  // Glyphs do not scale exactly, so they are measured again.
  const { width, height, origins } = layOut(lines, font, size);
  const context = createContext(width, height);
  setFont(context, font, size);
  context.fillStyle = LETTER_COLOUR;
  for (const [index, line] of lines.entries()) {
    setDirection(context, line);
    context.fillText(line, origins[index].x, origins[index].y);
  }
  const pixels = readPixels(context);
  const { data } = pixels;
  // A faint pixel's colour is too coarse to go by.
  const hasOwnColour = (pixel: number) =>
    (255 - data[4 * pixel] + data[4 * pixel + 1] + 255 - data[4 * pixel + 2]) * data[4 * pixel + 3] > 8 * 255;
  return { width: pixels.width, height: pixels.height, data, hasOwnColour };
}

/** Centres the lines, evenly spaced, in a box that holds all their ink. */
function layOut(lines: string[], font: string | undefined, size: number) {
  const context = createContext(1, 1);
  setFont(context, font, size);
  const metrics = lines.map((line) => {
    setDirection(context, line);
    return context.measureText(line);
  });
  const clearances = metrics
    .slice(1)
    .map(
      (line, above) =>
        metrics[above].actualBoundingBoxDescent + line.actualBoundingBoxAscent + LINE_GAP * size,
    );
  const leading = Math.max(LEADING * size, ...clearances);
  const farthest = (reach: (line: TextMetrics, baseline: number) => number) =>
    Math.max(0, ...metrics.map((line, index) => reach(line, index * leading))) + MARGIN * size;
  const left = farthest((line) => Math.max(0, line.actualBoundingBoxLeft) + line.width / 2);
  const right = farthest((line) => Math.max(line.width, line.actualBoundingBoxRight) - line.width / 2);
  const top = farthest((line, baseline) => line.actualBoundingBoxAscent - baseline);
  const bottom = farthest((line, baseline) => line.actualBoundingBoxDescent + baseline);
  const origins = metrics.map((line, index) => ({ x: left - line.width / 2, y: top + index * leading }));
  return { width: left + right, height: top + bottom, origins };
}

/** A canvas ignores a font that it cannot parse. */
function setFont(context: OffscreenCanvasRenderingContext2D, font: string | undefined, size: number): void {
  context.font = '1px unparsed';
  context.font = sizeFont(font, size);
  if (context.font.endsWith('unparsed'))
    throw new Error(
      `The font ${JSON.stringify(font)} is not valid CSS. Give a family, such as Georgia, or a whole font, such as italic 700 1em Georgia.`,
    );
}

/** As with `dir="auto"`, the first letter decides, which puts punctuation at the proper end. */
function setDirection(context: OffscreenCanvasRenderingContext2D, line: string): void {
  context.direction = STARTS_RIGHT_TO_LEFT.test(line) ? 'rtl' : 'ltr';
  context.textAlign = 'left';
}
