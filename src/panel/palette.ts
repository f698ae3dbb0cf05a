import type { FolderApi } from 'tweakpane';
import type { Engine } from '../engine/engine.ts';
import { coloursFromText } from '../io/colour-text.ts';
import type { Look } from '../model/look.ts';
import { MOST_COLOURS, PALETTE_NAMES, PALETTES, type Palette } from '../model/palette.ts';
import { choice } from '../model/params.ts';
import { addColourText } from './colour-fields.ts';
import { addControl } from './control.ts';
import { element } from './dom.ts';
import { attemptFrom } from './outcome.ts';
import { Swatches } from './swatches.ts';

const CUSTOM = 'custom';
/** The spectrum is a formula. These stand for it in the strip, and start a list that is made from it. */
const SPECTRUM = ['#1d6ce3', '#291dfa', '#9a1da8', '#f71d37', '#e5521d', '#77cb1f', '#1edb79'];

const MENU = choice(['auto', ...PALETTE_NAMES, CUSTOM], {
  default: 'auto',
  label: 'Palette',
  hint: "The markers' colours. Auto is the scene's own, and custom starts from those on screen",
});

/** A menu with a strip of the colours, which for a custom list can be edited. Returns the function that brings it up to date. */
export function addPalette(
  folder: FolderApi,
  engine: Engine,
  set: (palette: Look['palette']) => unknown,
): (isShown: boolean) => void {
  const inUse = (): Palette | undefined =>
    engine.look.palette === 'auto' ? engine.picture.palette : engine.look.palette;
  const colours = (): readonly string[] => listColours(inUse() ?? 'spectrum');
  const isCustom = (): boolean => typeof engine.look.palette !== 'string';

  const menu = addControl(folder, 'palette', MENU, {
    get: () => (isCustom() ? CUSTOM : String(engine.look.palette)),
    set: (option) => set(option === CUSTOM ? colours() : (option as Look['palette'])),
  });
  const strip = element('div', { role: 'img' });
  strip.style.cssText = 'height:10px;border-radius:var(--bld-br);box-shadow:inset 0 0 0 1px #8884';
  const swatches = new Swatches((list) => attemptFrom(folder.element, 'colours', () => set(list)));
  const preview = element('div');
  preview.style.cssText = 'flex:100%;margin:4px 0 0 4px';
  const menuRow = folder.children.at(-1)?.element as HTMLElement;
  menuRow.lastElementChild?.before(preview);
  const text = addColourText(folder, {
    name: 'colours',
    label: 'Colours',
    hint: `Type or paste up to ${MOST_COLOURS} CSS colours, such as #0a2540, coral`,
    get: () => colours().join(', '),
    set: (typed) => set(coloursFromText(typed)),
  });

  return (isShown) => {
    menu.setHidden(!isShown);
    menu.refresh();
    text.refresh(isShown && isCustom());
    // A scene that colours its markers by itself has no palette to show.
    preview.hidden = !inUse();
    const shown = isCustom() ? swatches.element : strip;
    if (!shown.parentNode) preview.replaceChildren(shown);
    const list = colours();
    if (isCustom()) swatches.show(list);
    strip.ariaLabel = `The palette: ${list.join(', ')}`;
    strip.style.background = list.length > 1 ? `linear-gradient(to right,${list})` : list[0];
  };
}

function listColours(palette: Palette): readonly string[] {
  if (palette === 'spectrum') return SPECTRUM;
  return typeof palette === 'string' ? PALETTES[palette] : palette;
}
