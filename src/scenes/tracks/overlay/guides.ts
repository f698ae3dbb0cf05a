// The scale bar, and the text of the axes.
import type { OverlayView } from '../../../index.ts';
import { type Box, MARGIN, overlaps, type Pen } from '../../pen.ts';
import type { GuideLabel, GuideLayout } from '../guides/details.ts';
import { formatValue, withUnit } from './format.ts';

const LONGEST_BAR = 100;
const LABEL_SIZE = 11;
/** Between a label and its anchor, and round each label. */
const LABEL_GAP = 5;

/** The longest round length that fits in `most` pixels. */
export function chooseScaleBar(
  { unitsPerPixel, unit }: NonNullable<GuideLayout['scale']>,
  most = LONGEST_BAR,
): { pixels: number; text: string } {
  const power = 10 ** Math.floor(Math.log10(most * unitsPerPixel));
  const length = power * ([5, 2].find((digit) => digit * power <= most * unitsPerPixel) ?? 1);
  const isKilometres = unit === 'm' && length >= 1000;
  const text = isKilometres ? `${formatValue(length / 1000)} km` : withUnit(formatValue(length), unit);
  return { pixels: length / unitsPerPixel, text };
}

/** At the right, with its foot at `bottom`. */
export function paintScaleBar(
  pen: Pen,
  view: OverlayView,
  scale: NonNullable<GuideLayout['scale']>,
  bottom: number,
): Box {
  const { pixels, text } = chooseScaleBar(scale, Math.min(LONGEST_BAR, view.width / 4));
  const right = view.width - MARGIN;
  pen.stroke(new Path2D(`M${right} ${bottom - 5}v5h${-pixels}v-5`));
  const words = pen.write(text, right - 5, bottom - 10, { size: LABEL_SIZE, align: 'right' });
  const x = Math.min(words.x, right - pixels);
  return { x, y: words.y, width: right - x, height: bottom - words.y };
}

/** It leaves out those that would pass the picture's edge, or lie on one another or on a box that is `taken`. */
export function paintAxisLabels(
  pen: Pen,
  view: OverlayView,
  labels: readonly GuideLabel[],
  taken: readonly Box[],
): void {
  const boxes = [...taken];
  const titlesFirst = labels.toSorted((a, b) => Number(b.isTitle ?? false) - Number(a.isTitle ?? false));
  for (const { text, x, y, dx, dy, isTitle } of titlesFirst) {
    const style = {
      size: LABEL_SIZE,
      isBold: isTitle,
      align: 'center',
      opacity: isTitle ? 0.9 : 0.7,
    } as const;
    const [width, height] = [pen.measure(text, style) + LABEL_GAP, LABEL_SIZE + LABEL_GAP];
    const centre = { x: x + (dx * (width + LABEL_GAP)) / 2, y: y + (dy * (height + LABEL_GAP)) / 2 };
    const box = { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
    const isInside = box.x >= 0 && box.y >= 0 && box.x + width <= view.width && box.y + height <= view.height;
    if (!isInside || boxes.some((other) => overlaps(box, other))) continue;
    pen.write(text, centre.x, centre.y, style);
    boxes.push(box);
  }
}
