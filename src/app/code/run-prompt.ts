import { button, element } from '../../panel/dom.ts';
import type { Wait } from '../saved/trust.ts';
import type { Runner } from './runner.ts';

const REASONS: Record<Wait, string> = {
  unread: 'This code has not been run yet. A shader can freeze your screen, so read it first.',
  lost: 'The GPU was lost while it drew this code. Look for a loop that is too long before you run it again.',
  unfinished:
    'The page stopped while it was trying this code. Look for a loop that is too long before you run it again.',
  hung: 'This code took far too long to draw. Look for a loop that is too long before you run it again.',
};

/** Takes the place of the picture while the code waits. */
export class RunPrompt {
  private readonly reason = element('p', { role: 'status' });
  private readonly card = element('div', { className: 'card', hidden: true }, this.reason);
  readonly element = element('div', { id: 'run-prompt' }, this.card);

  constructor(runner: Runner) {
    this.card.append(
      Object.assign(
        button('Run', () => runner.run()),
        { className: 'primary' },
      ),
    );
    const refresh = (): void => {
      const { wait } = runner.status;
      const text = wait ? REASONS[wait] : '';
      // The button is about to go, and the focus with it.
      if (!wait && this.card.querySelector(':focus-visible'))
        document.querySelector<HTMLElement>('#view [role=application]')?.focus();
      this.card.hidden = !wait;
      if (this.reason.textContent !== text) this.reason.textContent = text;
    };
    runner.on('status', refresh);
    refresh();
  }
}
