import { element } from '../panel/dom.ts';
import { type Command, runCommand } from './keys.ts';
import './help.css';

const KEY_NAMES: Record<string, string> = {
  ' ': 'Space',
  Delete: 'Del',
  Escape: 'Esc',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

const FILES = 'tracks to watch, a path to ride, a logo or a model for markers to form, or WGSL code';

/** How to move the camera, and a button for everything that a key does. */
export class Help {
  private listed = '';
  private readonly groups = element('div');
  private readonly aboutScene = element('a', { target: '_blank' }, 'About this scene');
  readonly element = element(
    'div',
    { id: 'help' },
    element(
      'p',
      { className: 'for-mouse' },
      'Drag to turn the view, drag with the right button to pan, and scroll to zoom. In a flat view, any drag pans.',
    ),
    element('p', { className: 'for-mouse' }, `Drop a file on the page to open it: ${FILES}.`),
    element(
      'p',
      { className: 'for-touch' },
      'Drag to turn the view, drag with two fingers to pan, and pinch to zoom. In a flat view, any drag pans.',
    ),
    element('p', { className: 'for-touch' }, `Open file, under Settings, takes ${FILES}.`),
    element(
      'p',
      { className: 'links' },
      this.aboutScene,
      element('a', { href: 'docs/controls.html', target: '_blank' }, 'Read the manual'),
    ),
    this.groups,
  );

  /** A phone often has no room for the caption, which has this link too. */
  linkScene(docs: string): void {
    this.aboutScene.href = docs;
  }

  list(commands: readonly Command[]): void {
    const listed = commands.map(({ keys, help }) => keys + help).join();
    if (listed === this.listed) return;
    this.listed = listed;
    const focused = this.groups.querySelector<HTMLButtonElement>(':focus')?.name;
    const titles = new Set(commands.map(({ group }) => group));
    this.groups.replaceChildren(
      ...[...titles].flatMap((title) => [
        element('h2', {}, title),
        element(
          'div',
          { className: 'commands' },
          ...commands.filter(({ group }) => group === title).map(commandButton),
        ),
      ]),
    );
    [...this.groups.querySelectorAll('button')].find(({ name }) => name === focused)?.focus();
  }
}

function commandButton(command: Command): HTMLElement {
  const {
    help,
    keys: [key],
  } = command;
  // The style sheet shows the key, which is no part of the button's name.
  const cap = element('kbd', { className: 'for-mouse', ariaHidden: 'true' });
  cap.dataset.key = KEY_NAMES[key] ?? key.replace(/^[A-Z]$/, '⇧$&');
  const onclick = (): unknown => runCommand(command);
  return element(
    'button',
    { type: 'button', name: help, title: `Key: ${cap.dataset.key}`, onclick },
    help,
    cap,
  );
}
