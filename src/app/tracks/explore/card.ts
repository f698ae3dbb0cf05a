import { button, element } from '../../../panel/dom.ts';
import { trackId } from '../../../scenes/tracks/overlay/format.ts';
import { attempt } from '../../messages.ts';
import { readLife, readMarker, setText, showReadings } from './readings.ts';
import type { Selection } from './selection.ts';
import type { Shown } from './shown.ts';

/** Tells of the selected track. */
export class Card {
  readonly element = element('div', { id: 'selected', className: 'card', role: 'group', hidden: true });
  private readonly title = element('h2', { ariaLive: 'polite' });
  private readonly absence = element('p', {}, 'It has no marker at this time.');
  private readonly readings = element('dl');
  private readonly follow: HTMLButtonElement;

  constructor(selection: Selection) {
    const action = (label: string, act: () => unknown): HTMLButtonElement =>
      button(label, () => attempt('setting selected', act));
    this.follow = action('Follow', () => selection.toggleFollow());
    const reveal = action('Show', () => selection.step(0));
    reveal.title = 'Move the clock and the camera to its marker';
    const clear = action('Clear', () => selection.clear());
    // It scrolls, so the keyboard must reach it.
    const values = element(
      'div',
      { role: 'group', ariaLabel: 'Values', tabIndex: 0 },
      this.absence,
      this.readings,
    );
    this.element.ariaLabel = 'Selected track';
    this.element.append(this.title, values, element('footer', {}, this.follow, reveal, clear));
  }

  refresh({ tracks, frame }: Shown): void {
    const { selected: track, follow } = tracks.params;
    this.element.hidden = track < 0;
    if (track < 0) return;
    const marker = tracks.markerAt(track, frame.time);
    setText(this.title, trackId(tracks.data, track));
    this.absence.hidden = marker !== undefined;
    this.follow.ariaPressed = String(follow);
    showReadings(this.readings, [
      ...(marker ? readMarker(tracks, marker, frame.time) : []),
      ...readLife(tracks, track),
    ]);
  }
}
