// Cards over the top of the picture. Each has a cause, such as `setting count`, and a cause has one card at most.
import { errorMessage } from '../gpu/errors.ts';
import { button, closeButton, element } from '../panel/dom.ts';
import './messages.css';

const NOTE_MS = 5000;
/** A long note stays for as long as it takes to read. */
const LETTER_MS = 50;

/** What Chrome, Firefox, Safari and Vite say when a file of code cannot be fetched. */
const FAILED_IMPORT = /dynamically imported module|Importing a module script failed|Unable to preload CSS/i;
const UNLOADED =
  'A part of Midge could not be loaded. You may be offline, or the site may have been updated. Reload when you are online: your work is kept.';

type Actions = Record<string, () => unknown>;

const list = document.getElementById('messages') as HTMLElement;
const cards = new Map<string, HTMLElement>();

/** Stays until its cause is mended, it is closed, or one of its actions is taken. */
export function showError(error: unknown, cause: string, actions: Actions = {}): void {
  const isUnloaded = FAILED_IMPORT.test(errorMessage(error));
  const text = isUnloaded ? UNLOADED : errorMessage(error);
  const twin = [...cards.values()].find((card) => card.isConnected && card.firstChild?.textContent === text);
  post(cause, twin ?? errorCard(text, isUnloaded ? { Reload: () => location.reload() } : actions));
}

/** Goes by itself, or when the next note on its topic comes. */
export function showNote(text: string, topic = 'any', actions: Actions = {}): void {
  const card = element('div', { className: 'card note', role: 'status' }, element('p', {}, text));
  offer(card, actions);
  post(`note ${topic}`, card);
  setTimeout(() => card.remove(), Math.max(NOTE_MS, LETTER_MS * text.length));
}

/** Something that is no fault, but must not be missed. It stays until it is closed or cleared. */
export function showNotice(text: string, cause: string, actions: Actions = {}): void {
  post(cause, Object.assign(errorCard(text, actions), { className: 'card notice', role: 'status' }));
}

/** Shows a long job, or brings its card up to date. It stays until it is cleared. `done` is from 0 to 1, if it is known. */
export function showProgress(cause: string, text: string, done?: number, actions: Actions = {}): void {
  if (!cards.has(cause)) {
    const card = element(
      'div',
      { className: 'card job', role: 'status' },
      element('p'),
      element('progress', { ariaLabel: 'Progress' }),
    );
    for (const [label, act] of Object.entries(actions))
      card.append(button(label, () => attempt(`action ${label}`, act)));
    post(cause, card);
  }
  const [words, bar] = (cards.get(cause) as HTMLElement).children;
  // A screen reader speaks each change.
  if (words.textContent !== text) words.textContent = text;
  if (done !== undefined) (bar as HTMLProgressElement).value = done;
}

/** Clears a cause and all within it: `setting` also clears `setting count`. */
export function clearMessages(cause: string): void {
  for (const [known, card] of cards) {
    if (known !== cause && !known.startsWith(`${cause} `)) continue;
    card.remove();
    cards.delete(known);
  }
}

/** Runs something that the user asked for. A failure is shown, and a success clears the last. Resolves to which. */
export async function attempt(cause: string, action: () => unknown): Promise<boolean> {
  const stale = cards.get(cause);
  try {
    await action();
    stale?.remove();
    return true;
  } catch (error) {
    showError(error, cause);
    return false;
  }
}

function errorCard(text: string, actions: Actions): HTMLElement {
  const card = element('div', { className: 'card', role: 'alert' }, element('p', {}, text));
  offer(card, actions);
  card.append(closeButton(() => card.remove()));
  return card;
}

/** Taking an action closes the card. */
function offer(card: HTMLElement, actions: Actions): void {
  for (const [label, act] of Object.entries(actions)) {
    card.append(
      button(label, () => {
        card.remove();
        void attempt(`action ${label}`, act);
      }),
    );
  }
}

function post(cause: string, card: HTMLElement): void {
  if (cards.get(cause) !== card) cards.get(cause)?.remove();
  cards.set(cause, card);
  if (!card.isConnected) list.prepend(card);
  list.scrollTop = 0;
}
