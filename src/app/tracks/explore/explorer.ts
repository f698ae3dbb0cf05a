import { element } from '../../../panel/dom.ts';
import type { Command } from '../../keys.ts';
import { attempt } from '../../messages.ts';
import type { Workspace } from '../../work/workspace.ts';
import { Card } from './card.ts';
import { LiveOverlay } from './live-overlay.ts';
import { Pointing } from './pointing.ts';
import { Search } from './search.ts';
import { Selection } from './selection.ts';
import { findShown } from './shown.ts';
import './explore.css';

/** All that lies over a picture of tracks. It follows the frames, so it never runs ahead of what they show. */
export class Explorer {
  private readonly element = element('div', { id: 'explore' });
  private readonly selection: Selection;
  private readonly overlay: LiveOverlay;
  private readonly pointing: Pointing;
  private readonly search: Search;
  private readonly card: Card;

  constructor(
    private readonly workspace: Workspace,
    view: HTMLElement,
    private readonly showsUi: boolean,
  ) {
    const { engine } = workspace;
    const refresh = (): void => void attempt('tracks overlay', () => this.refresh());
    this.selection = new Selection(workspace);
    this.overlay = new LiveOverlay(workspace, this.selection);
    this.pointing = new Pointing(engine, view, this.selection, refresh);
    this.search = new Search(this.selection);
    this.card = new Card(this.selection);
    const corner = element('section', { id: 'finder', ariaLabel: 'Tracks' });
    if (showsUi) corner.append(this.search.element);
    corner.append(this.card.element);
    this.element.append(this.overlay.element, corner, this.pointing.tip);
    view.append(this.element);
    engine.on('frame', refresh);
    refresh();
  }

  get commands(): Command[] {
    const { selection, search } = this;
    if (!this.workspace.engine.details.tracks) return [];
    const group = 'Tracks';
    const find = { group, keys: ['/'], help: 'Find a track', run: () => search.focus() };
    const withSelection = [
      { group, keys: ['f'], help: 'Follow it, or stop', run: () => selection.toggleFollow() },
      { group, keys: ['Escape'], help: 'Clear the selection', run: () => selection.clear() },
    ];
    return [
      ...(this.showsUi ? [find] : []),
      { group, keys: ['['], help: 'Select the track before', run: () => selection.step(-1) },
      { group, keys: [']'], help: 'Select the next track', run: () => selection.step(1) },
      ...(selection.track === undefined ? [] : withSelection),
    ];
  }

  private refresh(): void {
    const shown = findShown(this.workspace.engine);
    this.element.hidden = !shown;
    const hovered = this.pointing.refresh(shown);
    this.search.refresh(shown?.tracks.data);
    if (!shown) return;
    this.overlay.paint(shown, hovered);
    this.card.refresh(shown);
  }
}
