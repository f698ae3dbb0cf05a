import type { OverlayView } from '../../../index.ts';
import { type Box, MARGIN, type Pen, type TextStyle } from '../../pen.ts';
import type { LabelScale, RangeScale, TrackDetails } from '../details.ts';
import { formatInRange, labelText, trackId } from './format.ts';

const PADDING = 9;
/** Each can be a button, which must be this high. */
const ROW = 24;
const MOST_ROWS = 10;
const PLAIN = { isOnPlate: true };
const SMALL = { ...PLAIN, size: 11 };
const TITLE = { ...SMALL, isBold: true, opacity: 0.8 };
const DOT = 10;
const RAMP = { width: 150, height: 8, stops: 128 };
/** `NO_VALUE` of `wgsl/scenes/tracks/paint.wgsl`, in sRGB. */
const NO_VALUE = 'rgb(124 126 134)';

export interface PaintedLegend {
  readonly box: Box;
  /** The same in words. */
  readonly description: string;
  readonly rows: readonly { readonly label: string; readonly box: Box }[];
}

/** At the bottom left. `kept` are the labels that a filter leaves, if it is of this scale. */
export function paintLegend(
  pen: Pen,
  view: OverlayView,
  { legend: scale, data }: TrackDetails,
  kept: readonly string[],
): PaintedLegend | undefined {
  if (scale.kind === 'range') return paintRamp(pen, view, scale);
  if (scale.kind === 'labels') return paintLabels(pen, view, scale, kept);
  // More tracks share their colours, so a colour names none.
  const length = data.starts.length - 1;
  if (length < 2 || length > MOST_ROWS) return undefined;
  const labels = Array.from({ length }, (_, track) => trackId(data, track));
  return paintLabels(pen, view, { title: scale.title, labels }, []);
}

function paintRamp(pen: Pen, view: OverlayView, scale: RangeScale): PaintedLegend {
  const { low, high, min, max, unit, hasMissing } = scale;
  const title = unit ? `${scale.title} (${unit === 'date' ? 'UTC' : unit})` : scale.title;
  const format = (value: number): string => formatInRange(value, unit, low, high);
  const ends = [`${min < low ? '≤ ' : ''}${format(low)}`, `${max > high ? '≥ ' : ''}${format(high)}`];
  const width = Math.max(RAMP.width, pen.measure(ends.join('     '), SMALL));
  const box = paintPlate(pen, view, title, width, hasMissing ? 46 : 28);

  const [x, y] = [box.x + PADDING, box.y + ROW + 2];
  const gradient = pen.context.createLinearGradient(x, 0, x + width, 0);
  // Values that are all the same have the middle colour.
  for (let stop = 0; stop <= RAMP.stops; stop++)
    gradient.addColorStop(stop / RAMP.stops, view.colours.palette(high > low ? stop / RAMP.stops : 0.5));
  pen.fill({ x, y, width, height: RAMP.height }, 2, gradient);
  pen.write(ends[0], x, y + 19, SMALL);
  pen.write(ends[1], x + width, y + 19, { ...SMALL, align: 'right' });
  if (hasMissing) paintKey(pen, NO_VALUE, labelText(''), x, y + 37, SMALL);
  const grey = hasMissing ? '. Grey is no value' : '';
  return { box, description: `Colour shows ${title}, from ${ends[0]} to ${ends[1]}${grey}`, rows: [] };
}

function paintLabels(
  pen: Pen,
  view: OverlayView,
  { title, labels, hasMissing }: Omit<LabelScale, 'kind'>,
  kept: readonly string[],
): PaintedLegend {
  const room = Math.min(Math.max(Math.floor((0.45 * view.height) / ROW) - 1, 2), MOST_ROWS);
  const missing = hasMissing ? [''] : [];
  const spare = room - missing.length;
  const named = labels.slice(0, labels.length > spare ? Math.max(spare - 1, 1) : spare);
  const shown = [...named, ...missing];
  const left = labels.length - named.length;
  const more = left > 0 ? [`and ${left.toLocaleString('en-US')} more`] : [];
  const widest = Math.min(200, 0.4 * view.width);
  const texts = shown.map((label) => pen.fit(labelText(label), widest));
  const width = Math.max(
    Math.min(pen.measure(title, TITLE), widest),
    ...[...texts, ...more].map((text) => DOT + 7 + pen.measure(text)),
  );
  const box = paintPlate(pen, view, title, Math.ceil(width), ROW * (shown.length + more.length) - 2);

  const x = box.x + PADDING;
  const middle = (row: number): number => box.y + ROW * (row + 1.5) - 2;
  const rows = shown.map((label, i) => {
    const opacity = kept.length === 0 || kept.includes(label) ? 1 : 0.4;
    const colour = i < named.length ? view.colours.swatch(i, labels.length) : NO_VALUE;
    paintKey(pen, colour, texts[i], x, middle(i), { ...PLAIN, opacity });
    return { label, box: { ...box, y: middle(i) - ROW / 2, height: ROW } };
  });
  for (const text of more) pen.write(text, x, middle(shown.length), { ...SMALL, opacity: 0.7 });
  return { box, description: `Colour shows ${title}`, rows };
}

function paintKey(pen: Pen, colour: string, text: string, x: number, y: number, style: TextStyle): void {
  pen.fill({ x, y: y - DOT / 2, width: DOT, height: DOT }, DOT / 2, colour, style.opacity);
  pen.write(text, x + DOT + 7, y, style);
}

/** A plate with a title, and room of this size under that. */
function paintPlate(pen: Pen, view: OverlayView, title: string, width: number, height: number): Box {
  const whole = ROW + height + 4;
  const box = {
    x: MARGIN,
    y: Math.round(view.height - MARGIN - whole),
    width: width + 2 * PADDING,
    height: whole,
  };
  pen.fill(box, 8, view.colours.paper, 0.85);
  pen.fill(box, 8, view.colours.text, 0.06);
  pen.write(pen.fit(title, width, TITLE), box.x + PADDING, box.y + ROW / 2 + 2, TITLE);
  return box;
}
