import { closeButton, element } from './dom.ts';
import type { Command } from './keys.ts';

const KEY_NAMES: Record<string, string> = {
  ' ': 'Space',
  Backspace: '⌫',
  Delete: 'Del',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

const MOUSE = { Drag: 'Orbit', 'Right-drag': 'Pan', Scroll: 'Zoom' };
const TOUCH = { Drag: 'Orbit', 'Two fingers': 'Pan', Pinch: 'Zoom' };

/** The card that lists the controls. */
export class Help {
  private listed = '';
  private readonly rows = element('dl');
  private readonly card = element(
    'section',
    { id: 'help', className: 'card', ariaLabel: 'Controls' },
    this.rows,
    closeButton(() => this.hide()),
  );

  constructor(isShown: boolean) {
    this.card.hidden = !isShown;
    document.body.append(this.card);
  }

  hide(): void {
    this.card.hidden = true;
  }

  toggle(): void {
    this.card.hidden = !this.card.hidden;
  }

  list(commands: readonly Command[]): void {
    const listed = commands.map(({ help }) => help).join();
    if (listed === this.listed) return;
    this.listed = listed;
    const row = (className: string, keys: readonly string[], help: string): HTMLElement => {
      const caps = keys.map((key) => element('kbd', {}, KEY_NAMES[key] ?? key));
      return element('div', { className }, element('dt', {}, ...caps), element('dd', {}, help));
    };
    this.rows.replaceChildren(
      ...Object.entries(TOUCH).map(([gesture, help]) => row('for-touch', [gesture], help)),
      ...Object.entries(MOUSE).map(([gesture, help]) => row('for-mouse', [gesture], help)),
      ...commands.map(({ keys, help }) => row('for-mouse', keys, help)),
    );
  }
}
