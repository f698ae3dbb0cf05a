import { attempt } from './messages.ts';

/** Something that a key does. Help gives each a button. */
export interface Command {
  /** As in `KeyboardEvent.key`, with `Ctrl+` before those that need Ctrl or Cmd. */
  readonly keys: readonly string[];
  readonly help: string;
  readonly group: string;
  /** Whether it takes its key even while the picture has the focus, and would use that key for the camera. */
  readonly outranksView?: boolean;
  run(key: string): unknown;
}

const FIELDS = 'input:not([type=checkbox], [type=range], [type=color], [readonly]), textarea';
const STEERING = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End', 'PageUp', 'PageDown'];

/** `claim` can take a key by preventing its default. Otherwise the first command that has the key gets it. */
export function listenForKeys(commands: () => Command[], claim: (event: KeyboardEvent) => void): void {
  // Space on a control that was clicked is meant to pause, and not to press it again.
  let clicked: Element | null = null;
  const notePress = (event: Event): void => {
    const target = event.target as Element;
    clicked = target.closest('label')?.control ?? target.closest('button, input, select');
    // A search lists its matches only while its field has the focus.
    if (target.closest('[role=search]')?.contains(document.activeElement)) return;
    // Before the press does anything, such as select another point than the one that was being typed.
    if (clicked !== document.activeElement) endTyping();
  };
  const noteTab = ({ key }: KeyboardEvent): void => {
    if (key === 'Tab') clicked = null;
  };
  addEventListener('pointerdown', notePress, { capture: true });
  addEventListener('keydown', noteTab, { capture: true });

  const handle = (event: KeyboardEvent, isEarly: boolean): void => {
    if (event.defaultPrevented || isTyping(event) || isForControl(event, event.target === clicked)) return;
    if (!isEarly) claim(event);
    if (event.defaultPrevented) return;
    const key = keyName(event);
    const command = commands().find(({ keys }) => keys.includes(key));
    if (!command || (isEarly && !command.outranksView)) return;
    event.preventDefault();
    if (event.target === clicked) (clicked as HTMLElement).blur();
    void runCommand(command, key);
  };
  addEventListener('keydown', (event) => handle(event, true), { capture: true });
  addEventListener('keydown', (event) => handle(event, false));
}

export function runCommand(command: Command, key = command.keys[0]): Promise<unknown> {
  return attempt('setting key', () => command.run(key));
}

/** Whether an event belongs to a text field or a dialog, and not to the page. */
export function isTyping(event: Event): boolean {
  // The code editor is in a shadow root.
  const [target] = event.composedPath();
  const isField = target instanceof HTMLElement && (target.matches(FIELDS) || target.isContentEditable);
  return isField || document.querySelector('dialog[open]') !== null;
}

/** Takes the focus from a text field, which makes it commit what it holds. */
export function endTyping(): void {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused.matches(FIELDS)) focused.blur();
}

/** Letters are always the page's: in a closed menu they would jump to an option. */
function isForControl({ target, key }: KeyboardEvent, wasClicked: boolean): boolean {
  if (!(target instanceof Element)) return false;
  if (key === ' ') return !wasClicked && target.matches('button, select, [type=checkbox], [type=color]');
  const steers = target.matches(wasClicked ? '[type=range]' : '[type=range], select');
  return steers && STEERING.includes(key);
}

function keyName({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  if (altKey) return `Alt+${key}`;
  if (!ctrlKey && !metaKey) return key;
  // In another alphabet, shortcuts go by the key's place.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
  return `Ctrl+${shiftKey ? 'Shift+' : ''}${letter}`;
}
