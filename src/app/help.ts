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

/** How to move the camera, and a button for everything that a key does. */
export class Help {
  private listed = '';
  private readonly groups = element('div');
  readonly element = element(
    'div',
    { id: 'help' },
    element(
      'p',
      { className: 'for-mouse' },
      'Drag to turn the view, drag with the right button to pan, and scroll to zoom. With an aperture, click markers to focus on them. Drop a file of tracks on the page to watch them, one of points to ride it, or a logo or a model to see markers form it.',
    ),
    element(
      'p',
      { className: 'for-touch' },
      'Drag to turn the view, drag with two fingers to pan, and pinch to zoom. With an aperture, tap markers to focus on them.',
    ),
    this.groups,
    element('p', {}, element('a', { href: 'docs/controls.html', target: '_blank' }, 'Read the manual')),
  );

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
  cap.dataset.key = KEY_NAMES[key] ?? key;
  const onclick = (): unknown => runCommand(command);
  return element(
    'button',
    { type: 'button', name: help, title: `Key: ${cap.dataset.key}`, onclick },
    help,
    cap,
  );
}
