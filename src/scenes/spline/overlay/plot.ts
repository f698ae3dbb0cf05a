import type { NumberRange } from '../../../index.ts';
import type { Box, Pen } from '../../pen.ts';
import type { Spline } from '../spline.ts';
import { type Pixel, polyline } from './shapes.ts';

const INSET = { left: 30, right: 14, top: 26, bottom: 20 };
/** A lower plot leaves out the labels of its t axis. */
const ROOMY_HEIGHT = 130;
const T_LABELS = [
  [0, '0'],
  [0.5, 't'],
  [1, '1'],
] as const;
const TICK_STYLE = { size: 10, opacity: 0.65, isOnPlate: true };
const TICK_FORMAT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 1 });

/** A plate with a title, on which values are plotted against t from 0 to 1. */
export class Plot {
  constructor(
    private readonly pen: Pen,
    private readonly box: Box,
    private readonly title: string,
    private readonly values: NumberRange,
    /** In pixels, above the highest value. */
    private readonly headroom: number,
  ) {}

  private get isRoomy(): boolean {
    return this.box.height >= ROOMY_HEIGHT;
  }

  toPixel(t: number, value: number): Pixel {
    const { x, y, width, height } = this.box;
    const { min, max } = this.values;
    const [top, bottom] = [INSET.top + this.headroom, this.isRoomy ? INSET.bottom : INSET.bottom / 2];
    return [
      x + INSET.left + t * (width - INSET.left - INSET.right),
      y + top + ((max - value) / (max - min)) * (height - top - bottom),
    ];
  }

  /** With a faint line at each of the spline's knots and at each of `ticks`, and a cursor at `t`. */
  paintAxes({ segments }: Spline, ticks: readonly number[], t: number): void {
    const { pen, box, values } = this;
    const { text, paper } = pen.colours;
    pen.fill(box, 8, paper, 0.92);
    pen.fill(box, 8, text, 0.06);
    const style = { isBold: true, isOnPlate: true };
    pen.write(pen.fit(this.title, box.width - 14, style), box.x + 10, box.y + 14, style);

    const upright = (at: number): Pixel[] => [this.toPixel(at, values.min), this.toPixel(at, values.max)];
    for (const knot of [0, ...segments.map(({ end }) => end)]) polyline(pen, upright(knot), text, 1, 0.08);
    for (const tick of ticks) {
      const [left, right] = [this.toPixel(0, tick), this.toPixel(1, tick)];
      polyline(pen, [left, right], text, 1, tick === 0 ? 0.3 : 0.08);
      pen.write(TICK_FORMAT.format(tick), left[0] - 8, left[1], { ...TICK_STYLE, align: 'right' });
    }
    for (const [at, label] of this.isRoomy ? T_LABELS : []) {
      const [x, y] = this.toPixel(at, values.min);
      pen.write(label, x, y + 10, { ...TICK_STYLE, align: 'center' });
    }
    polyline(pen, upright(t), text, 1, 0.7);
  }
}
