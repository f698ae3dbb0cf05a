import { MOST_COLOURS } from '../model/palette.ts';
import { createPicker, type Picker } from './colour-fields.ts';
import { element, holdsFocus } from './dom.ts';

const GRID =
  'display:grid;grid-template-columns:repeat(auto-fill,minmax(calc(2.5*var(--cnt-usz)),1fr));gap:4px';
const BUTTON =
  'flex:none;min-width:var(--cnt-usz);height:var(--cnt-usz);padding:0;border:0;border-radius:var(--bld-br);' +
  'color:var(--in-fg);font:inherit;cursor:pointer';

interface Swatch {
  readonly element: HTMLElement;
  readonly picker: Picker;
  readonly remove: HTMLButtonElement;
}

/** A picker for each colour of a list, with buttons that remove and add colours. */
export class Swatches {
  readonly element = element('div', { role: 'group', ariaLabel: 'Palette colours' });
  /** They are kept from one refresh to the next, since a picker closes if its input is replaced. */
  private readonly swatches: Swatch[] = [];
  private readonly add: HTMLButtonElement;
  private colours: readonly string[] = [];

  constructor(private readonly set: (colours: readonly string[]) => void) {
    // A copy of the last one changes the picture least.
    const onclick = (): void => set([...this.colours, ...this.colours.slice(-1)]);
    this.add = element('button', { type: 'button', ariaLabel: 'Add a colour', onclick }, '+ Add');
    this.add.style.cssText = `${BUTTON};background:var(--in-bg)`;
    this.element.style.cssText = GRID;
    this.element.append(this.add);
  }

  show(colours: readonly string[]): void {
    const { swatches, add } = this;
    const hadFocus = holdsFocus(this.element);
    this.colours = colours;
    for (const swatch of swatches.splice(colours.length)) swatch.element.remove();
    while (swatches.length < colours.length) swatches.push(this.createSwatch(swatches.length));
    for (const [i, { picker, remove }] of swatches.entries()) {
      picker.show(colours[i]);
      remove.hidden = colours.length === 1;
    }
    add.hidden = colours.length === MOST_COLOURS;
    // The keyboard's focus stays in the list when its button goes.
    if (hadFocus && !this.element.querySelector(':focus:not([hidden])'))
      swatches.at(-1)?.element.querySelector('input')?.focus();
  }

  private createSwatch(index: number): Swatch {
    const picker = createPicker(`Colour ${index + 1}`, (hex) => this.set(this.colours.with(index, hex)));
    const onclick = (): void => this.set(this.colours.toSpliced(index, 1));
    const remove = element(
      'button',
      { type: 'button', ariaLabel: `Remove colour ${index + 1}`, onclick },
      '×',
    );
    remove.style.cssText = `${BUTTON};background:none`;
    const cell = element('div', {}, picker.element, remove);
    cell.style.cssText = 'display:flex;border-radius:var(--bld-br);background:var(--in-bg)';
    this.add.before(cell);
    return { element: cell, picker, remove };
  }
}
