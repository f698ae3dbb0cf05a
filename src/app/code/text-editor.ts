import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, redoDepth, undoDepth } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { EditorState, type Extension, type Transaction } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  type KeyBinding,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { MAX_SOURCE_LENGTH } from '../../compiler/shader-error.ts';
import type { Direction } from '../work/undo.ts';
import { complete } from './completion.ts';
import { wgsl } from './language.ts';
import { markMistake, mistakeMark, type Place, rangeOf } from './mistake-mark.ts';
import { theme } from './theme.ts';

export interface EditorHooks {
  /** `isUndo` is for the editor's own undo and redo. */
  edit(text: string, isUndo: boolean): void;
  /** An edit was left out, since the text would have been too long. */
  refuse(): void;
  /** Undo or redo, when the editor has no steps of its own. */
  travel(direction: Direction): void;
  run(): void;
  save(): void;
}

/** CodeMirror, set up for WGSL. Tab is left to move the focus. */
export class TextEditor {
  private readonly view: EditorView;
  private readonly extensions: Extension;

  /** In a shadow root CodeMirror adopts its style sheets, which `default-src 'self'` allows. */
  constructor(host: HTMLElement, text: string, hooks: EditorHooks) {
    const root = host.attachShadow({ mode: 'open' });
    this.extensions = createExtensions(hooks);
    this.view = new EditorView({ root, parent: root, doc: text, extensions: this.extensions });
  }

  /** Starts the editor's own undo afresh, since the page's undo has this step. */
  replace(text: string): void {
    this.view.setState(EditorState.create({ doc: text, extensions: this.extensions }));
    this.view.scrollDOM.scrollTo(0, 0);
  }

  mark(place?: Place): void {
    this.view.dispatch({ effects: markMistake.of(place) });
  }

  goTo(place: Place): void {
    const anchor = rangeOf(this.view.state.doc, place).from;
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
    this.focus();
  }

  focus(): void {
    this.view.focus();
  }

  revealCursor(): void {
    if (this.view.hasFocus) this.view.dispatch({ scrollIntoView: true });
  }
}

function createExtensions(hooks: EditorHooks): Extension {
  return [
    wgsl,
    theme,
    mistakeMark,
    lineNumbers(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    // Also the characters that make a line read differently from how it compiles.
    highlightSpecialChars(),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    autocompletion({ override: [complete], icons: false }),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': 'WGSL code', tabindex: '0' }),
    keymap.of([...pageKeys(hooks), ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
    // The page opens files, so that their code waits for Run. CodeMirror would put it in as if it were typed.
    EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
    EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
    EditorState.changeFilter.of(({ newDoc, startState }) => {
      const fits = newDoc.length <= Math.max(MAX_SOURCE_LENGTH, startState.doc.length);
      if (!fits) hooks.refuse();
      return fits;
    }),
    EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      const isUndo = transactions.some((step) => step.isUserEvent('undo') || step.isUserEvent('redo'));
      if (docChanged) hooks.edit(state.doc.toString(), isUndo);
    }),
  ];
}

/** Left to itself, Chrome gives the new text the old one's colour by an inline style, which a strict policy reports. */
function typeOverSelection({ inputType, data, cancelable }: InputEvent, view: EditorView): boolean {
  const { state } = view;
  const { from, to } = state.selection.main;
  if (inputType !== 'insertText' || !cancelable || !data || from === to) return false;
  const insert = (): Transaction =>
    state.update(state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true });
  // A bracket goes round the selection.
  const isHandled = state
    .facet(EditorView.inputHandler)
    .some((handle) => handle(view, from, to, data, insert));
  if (!isHandled) view.dispatch(insert());
  return true;
}

function pageKeys(hooks: EditorHooks): KeyBinding[] {
  const always = (action: () => void) => (): boolean => {
    action();
    return true;
  };
  const travel =
    (direction: Direction) =>
    ({ state }: EditorView): boolean => {
      const hasOwnSteps = undoDepth(state) + redoDepth(state) > 0;
      if (!hasOwnSteps) hooks.travel(direction);
      return !hasOwnSteps;
    };
  return [
    { key: 'Mod-Enter', run: always(hooks.run) },
    { key: 'Mod-s', run: always(hooks.save) },
    { key: 'Tab', run: acceptCompletion },
    { key: 'Mod-z', run: travel('undo') },
    { key: 'Mod-y', run: travel('redo') },
    { key: 'Mod-Shift-z', run: travel('redo') },
  ];
}
