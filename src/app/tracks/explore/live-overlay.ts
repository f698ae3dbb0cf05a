import { OVERLAY_PARTS } from '../../../model/overlay.ts';
import { element } from '../../../panel/dom.ts';
import { clearCanvas } from '../../../panel/overlay.ts';
import { overlayColours } from '../../../render/overlay-colours.ts';
import { Pen } from '../../../scenes/pen.ts';
import { labelText } from '../../../scenes/tracks/overlay/format.ts';
import { paintOverlay } from '../../../scenes/tracks/overlay/index.ts';
import { keptInLegend, toggleLabel } from '../../../scenes/tracks/overlay/labels.ts';
import type { PaintedLegend } from '../../../scenes/tracks/overlay/legend.ts';
import { ringMarker } from '../../../scenes/tracks/overlay/marker.ts';
import { attempt } from '../../messages.ts';
import type { Workspace } from '../../work/workspace.ts';
import type { Selection } from './selection.ts';
import type { Shown } from './shown.ts';

/** The text that an export can carry, on a canvas over the picture. Clear buttons lie on the legend's labels. */
export class LiveOverlay {
  private readonly canvas = element('canvas', { ariaHidden: 'true' });
  private readonly sampleNote = element(
    'p',
    { className: 'unseen' },
    'This is a generated sample, not real data.',
  );
  private readonly legend = element('div', { id: 'legend' });
  readonly element = element('div', { id: 'overlay' }, this.canvas, this.sampleNote, this.legend);
  private laidOut?: string;
  /** That of the legend on screen. The engine's can be ahead of it. */
  private colourBy = 'track';

  constructor(
    private readonly workspace: Workspace,
    private readonly selection: Selection,
  ) {}

  paint(shown: Shown, hovered?: number): void {
    const { frame, tracks, width, height } = shown;
    const { params } = tracks;
    const context = clearCanvas(this.canvas, width, height);
    const colours = overlayColours(frame);
    if (hovered !== undefined) ringMarker(new Pen(context, colours), shown, hovered);
    const view = { ...shown, parts: OVERLAY_PARTS, colours };
    this.layOutLegend(paintOverlay(context, view, frame.picture.details ?? {}));
    this.colourBy = params.colourBy;
    this.sampleNote.hidden = !tracks.isSample;

    const kept = keptInLegend(params);
    const isPressed = (label: string, row: number): boolean =>
      params.colourBy === 'track' ? row === params.selected : kept.includes(label);
    for (const [row, button] of this.legend.querySelectorAll('button').entries())
      button.ariaPressed = String(isPressed(button.value, row));
  }

  private layOutLegend(painted?: PaintedLegend): void {
    const { legend } = this;
    const layout = JSON.stringify(painted);
    legend.hidden = !painted;
    if (!painted || layout === this.laidOut) return;
    this.laidOut = layout;
    const { box, description, rows } = painted;
    Object.assign(legend, { role: rows.length > 0 ? 'group' : 'img', ariaLabel: description });
    legend.style.cssText = `left:${box.x}px;top:${box.y}px;width:${box.width}px;height:${box.height}px`;
    legend.replaceChildren(
      ...rows.map((row, index) => {
        const { label } = row;
        const name = labelText(label);
        const onclick = (): unknown => attempt('setting filter', () => this.press(label, index));
        const button = element('button', {
          type: 'button',
          value: label,
          ariaLabel: name,
          title: name,
          onclick,
        });
        button.style.cssText = `top:${row.box.y - box.y}px;height:${row.box.height}px`;
        return button;
      }),
    );
  }

  /** A track's row selects it, and a label's filters by it. */
  private press(label: string, row: number): Promise<void> {
    const { selection, colourBy } = this;
    if (colourBy === 'track') return selection.track === row ? selection.clear() : selection.reveal(row);
    return this.workspace.set(({ filterBy, filter }) => ({
      filterBy: colourBy,
      filter: toggleLabel(filterBy === colourBy ? String(filter) : '', label),
    }));
  }
}
