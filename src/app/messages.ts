import { errorMessage } from '../gpu/errors.ts';
import { button, closeButton, element } from './dom.ts';

const MOST_MESSAGES = 6;
const NOTE_MS = 5000;

const list = element('div', { id: 'messages' });
document.body.append(list);

/** Stays until it is closed, or one of its actions is taken. Returns the function that closes it. */
export function showError(error: unknown, actions: Record<string, () => void> = {}): () => void {
  const message = post(errorMessage(error), 'alert');
  const close = (): void => message.remove();
  for (const [label, act] of Object.entries(actions)) {
    message.append(
      button(label, () => {
        close();
        act();
      }),
    );
  }
  message.append(closeButton(close));
  return close;
}

export function showNote(text: string): void {
  const message = post(text, 'status');
  setTimeout(() => message.remove(), NOTE_MS);
}

/** Runs something that the user asked for, and shows why if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    showError(error);
  }
}

function post(text: string, role: 'alert' | 'status'): HTMLElement {
  for (const old of [...list.children]) {
    if (old.firstChild?.textContent === text) old.remove();
  }
  if (list.children.length === MOST_MESSAGES) list.firstChild?.remove();
  return list.appendChild(element('div', { className: 'card', role }, element('p', {}, text)));
}
