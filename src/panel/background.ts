import type { FolderApi } from 'tweakpane';
import type { Engine } from '../engine/engine.ts';
import { colourFromText } from '../io/colour-text.ts';
import { choice } from '../model/params.ts';
import { addColourText, createPicker, opaqueHex } from './colour-fields.ts';
import { addControl } from './control.ts';
import { showsInk } from './ink.ts';
import { attemptFrom } from './outcome.ts';

const NIGHT = 'night sky';
const CUSTOM = 'custom';
const NAMED = ['white', 'black', 'transparent'];
/** Where a custom colour starts from the night sky. */
const NIGHT_COLOUR = '#070912';

const MENU = choice([NIGHT, ...NAMED, CUSTOM], {
  default: NIGHT,
  label: 'Background',
  hint: 'What lies behind the scene. A PNG keeps a transparent one',
});

/** A menu, and for a custom colour a picker and its CSS. Returns the function that brings them up to date. */
export function addBackground(
  folder: FolderApi,
  engine: Engine,
  set: (css: string | null) => unknown,
): (isShown: boolean) => void {
  const chosen = (): string => {
    const { background } = engine;
    if (background === null) return NIGHT;
    return NAMED.includes(background) ? background : CUSTOM;
  };
  const css = (): string => engine.background ?? NIGHT_COLOUR;
  const startOfCustom = (): string =>
    opaqueHex(css() === 'transparent' && showsInk(engine) ? 'white' : css());
  const menu = addControl(folder, 'background', MENU, {
    get: chosen,
    set(option) {
      if (option === NIGHT) return set(null);
      return set(option === CUSTOM ? startOfCustom() : String(option));
    },
  });
  const text = addColourText(folder, {
    name: 'backgroundColour',
    label: 'Background colour',
    hint: 'Pick one, or type any CSS colour',
    get: css,
    set: (typed) => set(colourFromText(typed)),
  });
  const picker = createPicker('Pick the background', (hex) =>
    attemptFrom(folder.element, 'backgroundColour', () => set(hex)),
  );
  text.field.before(picker.element);
  text.field.style.width = '65%';
  (text.field.parentElement as HTMLElement).style.cssText = 'display:flex;gap:6px';

  return (isShown) => {
    menu.setHidden(!isShown);
    menu.refresh();
    // A name that is typed moves to the menu.
    text.refresh(isShown && chosen() === CUSTOM);
    picker.show(css());
  };
}
