import { element } from '../../panel/dom.ts';
import { splitWords } from '../../scenes/shapes/words.ts';
import { attempt, clearMessages, showError } from '../messages.ts';
import type { ListItem } from '../work/shapes.ts';
import type { Workspace } from '../work/workspace.ts';
import { editList } from './actions.ts';

/** Keys that follow each other faster than this make one shape. */
const PAUSE_MS = 120;
const BLANK = 'The words are empty or blank, so the list stays as it was.';

/** From the first key until the field is left. It is one step of undo. */
interface Typing {
  /** New words have none until they are put at the end of the list. */
  place?: number;
  /** What was there before: nothing, for new words. */
  readonly original: readonly string[];
  /** How many items of the list the typed words are by now. A bar parts them. */
  length: number;
}

interface TypingListener {
  /** The words that are being typed are at this place in the list. */
  onPlace(place: number): void;
  /** What was typed is in the list, or has been refused. */
  onEnd(): void;
}

/** The field for the words at one place in the list. The picture follows it while the user types. */
export class WordsField {
  readonly element = element('textarea', {
    name: 'words',
    ariaLabel: 'Words',
    placeholder: 'Type your words',
    dir: 'auto',
    rows: 1,
    autocomplete: 'off',
    spellcheck: false,
  });
  private place?: number;
  private words?: string;
  private typing?: Typing;
  private timer?: number;

  constructor(
    private readonly workspace: Workspace,
    private readonly listener: TypingListener,
  ) {
    const { element: field } = this;
    field.addEventListener('input', () => this.onInput());
    field.addEventListener('blur', () => this.end('blur'));
    field.addEventListener('keydown', (event) => this.onKey(event));
  }

  /** Whether it holds text that the list may not have. */
  get isUnsettled(): boolean {
    return this.typing !== undefined || this.element.ariaInvalid !== null;
  }

  /** Drops any text that was refused, or is still on its way. */
  clear(): void {
    Object.assign(this.element, { value: '', ariaInvalid: null });
  }

  /** With neither, it awaits new words. */
  show(place?: number, words?: string): void {
    const { element: field } = this;
    const isRefused = field.ariaInvalid && place === this.place && words === this.words;
    Object.assign(this, { place, words });
    if (this.typing || isRefused) return;
    field.ariaInvalid = null;
    if (field.value !== (words ?? '')) field.value = words ?? '';
  }

  private onInput(): void {
    const original = this.words === undefined ? [] : [this.words];
    this.typing ??= { place: this.place, original, length: original.length };
    const { typing } = this;
    this.element.ariaInvalid = null;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      const parts = splitWords(this.element.value);
      // Words that are half typed may be empty or blank. The last good ones then stay, without a word.
      if (parts.length > 0) this.put(typing, parts, () => this.typing === typing).catch(() => {});
    }, PAUSE_MS);
  }

  private onKey(event: KeyboardEvent): void {
    const { key, shiftKey, isComposing } = event;
    // A phone's keyboard has no Shift and Enter, so there Enter starts a line.
    const isDone = key === 'Enter' && !shiftKey && !matchMedia('(pointer: coarse)').matches;
    if (isComposing || !(isDone || key === 'Escape')) return;
    event.preventDefault();
    if (!isDone) this.clear();
    void this.end(isDone ? 'enter' : 'escape');
    // The keys go back to the page.
    this.element.blur();
  }

  /** A field that is left empty gets its words back. */
  private async end(how: 'enter' | 'escape' | 'blur'): Promise<void> {
    const { typing, element: field } = this;
    clearTimeout(this.timer);
    if (typing) {
      const typed = splitWords(field.value);
      const parts = typed.length > 0 ? typed : typing.original;
      this.typing = undefined;
      // Marked first, so that the text stays until it is known to be taken.
      field.ariaInvalid = 'false';
      const isTaken = await attempt('setting words', () => this.put(typing, parts, () => how !== 'blur'));
      if (field.ariaInvalid === 'false') field.ariaInvalid = isTaken ? null : 'true';
      if (typed.length === 0 && how !== 'escape') showError(BLANK, 'setting words');
    } else if (!field.ariaInvalid) {
      clearMessages('setting words');
    }
    this.listener.onEnd();
  }

  private async put(typing: Typing, parts: readonly string[], isToShow: () => boolean): Promise<void> {
    let place = 0;
    const edit = (list: ListItem[]): ListItem[] => {
      place = typing.place ?? list.length;
      return list.toSpliced(place, typing.length, ...parts);
    };
    const onTaken = (): number | undefined => {
      Object.assign(typing, { place, length: parts.length });
      if (this.typing === typing) this.listener.onPlace(place);
      return parts.length > 0 && isToShow() ? place + parts.length - 1 : undefined;
    };
    await editList(this.workspace, edit, { gesture: typing, onTaken });
  }
}
