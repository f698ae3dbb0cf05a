// The two ways to enter colours: the browser's own picker, and text.
import type { FolderApi } from 'tweakpane';
import { parsePageColour } from '../engine/css-colour.ts';
import { hexDigits } from '../io/colour-text.ts';
import { describeRow } from './control.ts';
import { element } from './dom.ts';
import { bindField } from './field.ts';
import { attemptFrom } from './outcome.ts';

export interface Picker {
  readonly element: HTMLElement;
  show(css: string): void;
}

/** All that a picker can hold: no names, and no alpha. */
export function opaqueHex(css: string): string {
  return `#${hexDigits(css, parsePageColour).slice(0, 6)}`;
}

/** The input lies unseen on a swatch, since each browser frames it in its own way. */
export function createPicker(label: string, pick: (hex: string) => void): Picker {
  const input = element('input', { type: 'color', ariaLabel: label, oninput: () => pick(input.value) });
  input.style.cssText = 'display:block;width:100%;height:100%;padding:0;border:0;opacity:0;cursor:pointer';
  const swatch = element('span', {}, input);
  swatch.style.cssText =
    'display:block;flex:1;min-width:var(--cnt-usz);height:var(--cnt-usz);border-radius:var(--bld-br);' +
    'box-shadow:inset 0 0 0 1px #8888;outline-offset:1px';
  for (const type of ['focus', 'blur']) {
    input.addEventListener(type, () => {
      swatch.style.outline = input.matches(':focus-visible') ? '2px solid var(--in-fg)' : '';
    });
  }
  let shown: string | undefined;
  return {
    element: swatch,
    show(css) {
      if (css === shown) return;
      shown = css;
      swatch.style.background = css;
      swatch.title = css;
      input.value = opaqueHex(css);
    },
  };
}

interface ColourText {
  readonly name: string;
  readonly label: string;
  readonly hint: string;
  get(): string;
  set(text: string): unknown;
}

/** A row that takes CSS. Refused text stays to be mended, until the colours are changed in another way. */
export function addColourText(
  folder: FolderApi,
  source: ColourText,
): { readonly field: HTMLInputElement; refresh(isShown: boolean): void } {
  const { name, label, get, set } = source;
  const binding = folder.addBinding({ text: '' }, 'text', { label, view: 'text' });
  const field = binding.element.querySelector('input') as HTMLInputElement;
  const { refresh } = bindField(field, label, {
    get,
    commit: (read) => attemptFrom(folder.element, name, () => set(read())),
    parse: String,
    format: String,
    keepsBadText: true,
  });
  describeRow(binding, field, source);
  field.autocapitalize = 'none';
  field.style.textOverflow = 'ellipsis';
  let last = get();
  return {
    field,
    refresh(isShown) {
      if (get() !== last) field.ariaInvalid = null;
      last = get();
      binding.hidden = !isShown;
      refresh();
    },
  };
}
