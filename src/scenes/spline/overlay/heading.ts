// The legend and the lesson at the top of the picture, and the readings at its foot.
import type { OverlayView } from '../../../index.ts';
import { type Box, MARGIN, type Pen } from '../../pen.ts';
import { BASES, basisColour } from '../bases.ts';
import type { Figure } from '../figure.ts';
import { gridSpacing } from '../grid.ts';
import type { Spline } from '../spline.ts';
import { disc, type Pixel, polyline } from './shapes.ts';

const KEY_WIDTH = 22;
const ENTRY_GAP = 14;
/** A narrower picture gets smaller text, and fewer words. */
const ROOMY_WIDTH = 520;

interface Entry {
  readonly text: string;
  readonly isBold?: boolean;
  paintKey(middle: Pixel): void;
}

/** A lesson that would reach below `height` is left out. Returns the box that it takes. */
export function paintHeading(pen: Pen, figure: Figure, width: number, height: number): Box {
  const isRoomy = width >= ROOMY_WIDTH;
  const size = isRoomy ? 14 : 12;
  const lineHeight = 1.4 * size;
  const right = width - MARGIN;
  let [x, y] = [MARGIN, MARGIN + size / 2];
  const entries = legendEntries(pen, figure, isRoomy).map((entry) => {
    const entryWidth = KEY_WIDTH + pen.measure(entry.text, { size, isBold: entry.isBold });
    if (x > MARGIN && x + entryWidth > right) [x, y] = [MARGIN, y + lineHeight];
    const placed = { ...entry, x, y, right: x + entryWidth };
    x += entryWidth + ENTRY_GAP;
    return placed;
  });
  const lesson = wrap(figure.lesson ?? '', (text) => MARGIN + pen.measure(text, { size }) <= right).map(
    (text, i) => ({ text, y: y + 4 + (i + 1) * lineHeight, right: MARGIN + pen.measure(text, { size }) }),
  );
  const lines = lesson.every((line) => line.y <= height) ? lesson : [];

  // A construction can reach up here, and then passes behind the text.
  const all = [...entries, ...lines];
  const plate = {
    x: MARGIN / 2,
    y: MARGIN / 2,
    width: Math.max(...all.map((item) => item.right)),
    height: all[all.length - 1].y + size / 2,
  };
  pen.fill(plate, 8, pen.colours.paper, 0.8);
  for (const entry of entries) {
    entry.paintKey([entry.x + 8, entry.y]);
    pen.write(entry.text, entry.x + KEY_WIDTH, entry.y, { size, isBold: entry.isBold, isOnPlate: true });
  }
  for (const line of lines) pen.write(line.text, MARGIN, line.y, { size, opacity: 0.8, isOnPlate: true });
  return plate;
}

function legendEntries(pen: Pen, { splines, params }: Figure, isRoomy: boolean): Entry[] {
  const curves = splines.map(({ basis }, i): Entry => {
    const { title, kind } = BASES[basis];
    return {
      text: i === 0 && kind === 'catmullRom' && (isRoomy || !params.dots) ? `${title} Catmull-Rom` : title,
      isBold: i === 0,
      paintKey: ([x, y]) =>
        polyline(
          pen,
          [
            [x - 7, y],
            [x + 7, y],
          ],
          basisColour(pen.colours, basis),
          i === 0 ? 3.25 : 2.25,
        ),
    };
  });
  if (!params.dots) return curves;
  const paintRing = (middle: Pixel): void => {
    disc(pen, middle, 5.5, pen.colours.text);
    disc(pen, middle, 4.5, pen.colours.paper);
  };
  return [
    ...curves,
    {
      text: isRoomy ? 'even steps of t' : 'even t',
      paintKey: (middle) => disc(pen, middle, 3.5, basisColour(pen.colours, params.basis)),
    },
    { text: isRoomy ? 'even steps of length' : 'even length', paintKey: paintRing },
  ];
}

function wrap(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const word of text.match(/\S+/g) ?? []) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** `bottom` is where the curve's part of the picture ends. Returns the boxes that it takes. */
export function paintFooter(pen: Pen, view: OverlayView, figure: Figure, t: number, bottom: number): Box[] {
  const { parts, camera } = view;
  const y = bottom - MARGIN;
  const notes = [
    parts.includes('legend') && figure.params.construction && constructionName(figure.splines[0]),
    parts.includes('scale') &&
      figure.space !== 'sphere' &&
      `Grid: ${Number(gridSpacing(figure, camera).toPrecision(1))}`,
  ];
  const hasClock = parts.includes('clock');
  const text = notes.filter(Boolean).join('  ·  ');
  return [
    ...(hasClock ? [pen.write(`t = ${t.toFixed(2)}`, MARGIN, y, { size: 14, isBold: true })] : []),
    pen.write(text, MARGIN + (hasClock ? 72 : 0), y, { opacity: 0.7 }),
  ];
}

function constructionName({ basis, isSpherical }: Spline): string {
  const { kind } = BASES[basis];
  if (isSpherical) return `${kind === 'bSpline' ? 'De Boor' : 'De Casteljau'} construction, by slerp`;
  return `${{ catmullRom: 'Barry–Goldman', bezier: 'De Casteljau', bSpline: 'De Boor' }[kind]} construction`;
}
