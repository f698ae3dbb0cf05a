// The lab's text and plots, for the page and for exports. It is loaded on first use.
import { NATURAL_SIDE } from '../../../../wgsl/scenes/spline/ink.wgsl?constants';
import type { Context2D, OverlayView } from '../../../index.ts';
import { type Box, Pen } from '../../pen.ts';
import { type Figure, parameterAt } from '../figure.ts';
import { layOut } from '../layout.ts';
import { paintFooter, paintHeading } from './heading.ts';
import { paintLabels } from './labels.ts';
import { paintPlots } from './plots.ts';

export function paintOverlay(context: Context2D, given: OverlayView, figure: Figure): void {
  // Text grows with a large picture, as the lines do.
  const magnification = Math.max(Math.sqrt(given.width * given.height) / NATURAL_SIDE, 1);
  const [width, height] = [given.width / magnification, given.height / magnification];
  const view = { ...given, width, height };
  const inPixels = (box: Box): Box => ({
    x: box.x * width,
    y: box.y * height,
    width: box.width * width,
    height: box.height * height,
  });
  const layout = layOut(width / height, figure.params.plots);
  const plots = inPixels(layout.plots);
  const t = parameterAt(figure, view.time);

  context.save();
  context.scale(magnification, magnification);
  const pen = new Pen(context, view.colours);
  const footer = paintFooter(pen, view, figure, t, plots.y > 0 ? plots.y : height);
  if (view.parts.includes('legend')) {
    const heading = paintHeading(pen, figure, layout.text.width * width, layout.text.height * height);
    if (figure.params.labels) paintLabels(pen, view, figure, t, [heading, ...footer, plots]);
    if (figure.params.plots) paintPlots(pen, figure, t, plots);
  }
  context.restore();
}
