import { DEFAULT_APPEARANCE, isSameAppearance } from '../../io/appearance.ts';
import type { SceneName } from '../../links/catalogue.ts';
import { readLink, sceneNameIn } from '../../links/link.ts';
import { button, closeButton, element } from '../../panel/dom.ts';
import { attempt } from '../messages.ts';
import { COMPACT, type Sidebar } from '../sidebar.ts';
import { openPreset, switchScene } from '../work/actions.ts';
import type { Workspace } from '../work/workspace.ts';
import { type GalleryEntry, PRESET_ENTRIES, SCENE_ENTRIES } from './entries.ts';
import './gallery.css';

/** Every scene and a few presets, by picture, in a strip under the view. */
export class Gallery {
  readonly button = button('Gallery', () => this.setOpen(this.element.hidden === true));
  readonly element: HTMLElement;
  /** The line over the first screen. */
  readonly welcome = element(
    'p',
    { id: 'welcome' },
    'Millions of markers, each flying its own curve, live on your GPU.',
  );

  constructor(
    workspace: Workspace,
    private readonly sidebar: Sidebar,
    isOpen: boolean,
  ) {
    const card = ({ title, picture }: GalleryEntry, pick: () => Promise<void>): HTMLElement => {
      const onclick = (): void => {
        if (COMPACT.matches) this.setOpen(false);
        void attempt('setting scene', pick);
      };
      return element(
        'button',
        { type: 'button', onclick },
        element('img', { src: picture, alt: '', loading: 'lazy' }),
        title,
      );
    };
    const sceneCards = Object.entries(SCENE_ENTRIES).map(([name, entry]) => {
      const sceneCard = card(entry, () => switchScene(workspace, name as SceneName));
      const mark = (): void => {
        sceneCard.ariaCurrent = String(workspace.engine.scene.name === name);
      };
      workspace.on('change', mark);
      mark();
      return sceneCard;
    });
    const open = async ({ link, start }: GalleryEntry): Promise<void> => {
      if (!(await workspace.loadUnlessOvertaken(sceneNameIn(link)))) return;
      const { state } = readLink(`${link}&play=${Number(workspace.engine.playing)}`);
      return openPreset(workspace, { ...state, playsFrom: start ?? state.playsFrom });
    };
    const presetCards = PRESET_ENTRIES.map((entry) => card(entry, () => open(entry)));
    const cardGroup = (title: string, cards: HTMLElement[]): HTMLElement =>
      element(
        'div',
        { role: 'group', ariaLabel: title },
        element('h2', {}, title),
        element('div', {}, ...cards),
      );
    this.element = element(
      'section',
      { id: 'gallery', ariaLabel: 'Gallery' },
      element('div', {}, cardGroup('Scenes', sceneCards), cardGroup('Presets', presetCards)),
      Object.assign(
        closeButton(() => this.setOpen(false)),
        { ariaLabel: 'Close the gallery' },
      ),
    );
    this.setOpen(isOpen);
    // A phone has room for only one of the two.
    sidebar.on('open', () => COMPACT.matches && this.setOpen(false));
    const { engine } = workspace;
    const { params } = engine;
    // The line is written for the swarm on the night sky.
    workspace.on('change', () => {
      if (engine.params !== params || !isSameAppearance(engine, DEFAULT_APPEARANCE)) this.welcome.remove();
    });
  }

  setOpen(isOpen: boolean): void {
    this.element.hidden = !isOpen;
    this.button.ariaExpanded = String(isOpen);
    if (!isOpen) this.welcome.remove();
    else if (COMPACT.matches) this.sidebar.open();
  }
}
