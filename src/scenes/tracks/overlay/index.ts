// All the text over the picture, for the page and for exports. It is loaded on first use.
import type { Context2D, Details, OverlayView } from '../../../index.ts';
import { type Box, MARGIN, Pen } from '../../pen.ts';
import type { TrackDetails } from '../details.ts';
import { parseLabels, parseRange } from '../filter.ts';
import type { GuideDetails } from '../guides/details.ts';
import { formatClock, formatExactly, labelText } from './format.ts';
import { paintAxisLabels, paintScaleBar } from './guides.ts';
import { keptInLegend } from './labels.ts';
import { type PaintedLegend, paintLegend } from './legend.ts';
import { nameMarker } from './marker.ts';

const CLOCK = { size: 16, isBold: true };
const NOTE = { size: 11, opacity: 0.8 };

export function paintOverlay(
  context: Context2D,
  view: OverlayView,
  details: Details,
): PaintedLegend | undefined {
  const tracks = details.tracks as TrackDetails;
  const guides = details.guides as GuideDetails | undefined;
  const { parts } = view;
  const pen = new Pen(context, view.colours);
  const { params } = tracks;
  const isNamed = parts.includes('legend') && params.selected >= 0;
  const name = isNamed && nameMarker(pen, { ...view, tracks }, params.selected);
  const taken = [...(name ? [name] : []), ...paintHeading(pen, view, tracks)];

  const kept = tracks.legend.kind === 'labels' ? keptInLegend(params) : [];
  const legend = parts.includes('legend') ? paintLegend(pen, view, tracks, kept) : undefined;
  if (legend) taken.push(legend.box);

  let bottom = view.height - MARGIN;
  if (guides?.credit) {
    const style = { size: 10, opacity: 0.7, align: 'right' } as const;
    taken.push(pen.write(guides.credit, view.width - MARGIN, bottom - 3, style));
    bottom -= 16;
  }
  if (guides && parts.includes('scale')) {
    const { labels, scale } = guides.layout(view);
    if (scale && scale.unitsPerPixel > 0) taken.push(paintScaleBar(pen, view, scale, bottom));
    paintAxisLabels(pen, view, labels, taken);
  }
  return legend;
}

/** The clock at the top left, and under it what a viewer must know of the data. */
function paintHeading(pen: Pen, view: OverlayView, tracks: TrackDetails): Box[] {
  const lines = [
    {
      text: view.parts.includes('clock') && formatClock(tracks.data, tracks.span, tracks.dataTime(view.time)),
      style: CLOCK,
    },
    { text: tracks.isSample && 'Generated sample, not real data', style: NOTE },
    { text: view.parts.includes('legend') && describeFilter(tracks), style: NOTE },
  ];
  const boxes: Box[] = [];
  let top = MARGIN;
  for (const { text, style } of lines) {
    if (!text) continue;
    boxes.push(
      pen.write(pen.fit(text, view.width - 2 * MARGIN, style), MARGIN, top + 0.6 * style.size, style),
    );
    top += style.size + 6;
  }
  return boxes;
}

function describeFilter({ filterScale, params: { filter } }: TrackDetails): string | undefined {
  if (!filterScale || filter === '') return undefined;
  if (filterScale.kind !== 'range')
    return `Only ${filterScale.title}: ${[...new Set(parseLabels(filter))].map(labelText).join(', ')}`;
  const { min, max } = parseRange(filter);
  const [from, to] = [min, max].map((end) => Number.isFinite(end) && formatExactly(end, filterScale.unit));
  const ends = [from && `from ${from}`, to && `to ${to}`].filter(Boolean);
  return ends.length > 0 ? `Only ${filterScale.title} ${ends.join(' ')}` : undefined;
}
