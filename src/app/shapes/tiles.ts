import type { Shape } from '../../model/shape.ts';
import { element } from '../../panel/dom.ts';
import { orderByDragging, settle } from './drag-order.ts';
import { drawShape } from './thumbnail.ts';

/** Twice the size on screen. */
const PICTURE = { width: 128, height: 80 };
const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };
const KEYS = 'The arrows choose a shape, Shift and an arrow move it, and Delete removes it.';

export interface TileActions {
  select(place: number): unknown;
  move(from: number, to: number): Promise<unknown>;
  remove(place: number): unknown;
}

/** A picture of each shape, in a row that can be put in another order. It is one stop of the Tab key. */
export class Tiles {
  readonly element = element('div', { className: 'tiles', role: 'toolbar', ariaLabel: 'Shapes, in order' });
  private shapes: readonly Shape[] = [];
  private selected = 0;

  constructor(private readonly actions: TileActions) {
    this.element.ariaDescription = KEYS;
    this.element.addEventListener('keydown', (event) => this.onKey(event));
    // A mouse's wheel turns only one way.
    this.element.addEventListener('wheel', ({ deltaY }) => this.element.scrollBy(deltaY, 0), {
      passive: true,
    });
    orderByDragging(this.element, actions.move);
    new ResizeObserver(() => this.noteOverflow()).observe(this.element);
  }

  private get buttons(): HTMLButtonElement[] {
    return [...this.element.children] as HTMLButtonElement[];
  }

  /** While new words are awaited, `selected` is past the end. */
  show(shapes: readonly Shape[], selected: number): void {
    const { element: row, shapes: before } = this;
    const isSameList = shapes.length === before.length && shapes.every((shape, i) => shape === before[i]);
    if (isSameList && selected === this.selected) return;
    const hadFocus = row.contains(document.activeElement);
    Object.assign(this, { shapes, selected });
    if (!isSameList) settle(row);
    while (row.children.length < shapes.length) row.append(this.createTile(row.children.length));
    while (row.children.length > shapes.length) row.lastElementChild?.remove();
    const { buttons } = this;
    const stop = buttons[Math.min(selected, shapes.length - 1)];
    for (const [place, button] of buttons.entries()) {
      const { name } = shapes[place];
      button.ariaLabel = `${name}, ${place + 1} of ${shapes.length}`;
      button.ariaPressed = String(place === selected);
      button.title = `${name}\nPress to show it, or drag to move it`;
      button.tabIndex = button === stop ? 0 : -1;
      if (shapes[place] !== before[place]) void this.draw(place);
    }
    this.noteOverflow();
    if (hadFocus) stop.focus();
    stop.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  private createTile(place: number): HTMLElement {
    const onclick = (): unknown => this.actions.select(place);
    return element('button', { type: 'button', onclick }, element('canvas', PICTURE));
  }

  private async draw(place: number): Promise<void> {
    const shape = this.shapes[place];
    // The scene reports a shape that fails.
    const records = await shape.records().catch(() => undefined);
    if (!records || shape !== this.shapes[place]) return;
    const canvas = this.buttons[place].firstElementChild as HTMLCanvasElement;
    drawShape(
      canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D,
      shape,
      records,
    );
  }

  /** A finger scrolls a row that is too long, and then drags only the selected tile. */
  private noteOverflow(): void {
    const { element: row } = this;
    row.classList.toggle('scrolls', row.scrollWidth > row.clientWidth);
  }

  private onKey(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const from = this.buttons.indexOf(event.target as HTMLButtonElement);
    const last = this.shapes.length - 1;
    const step = { ...STEPS, Home: -last, End: last }[key];
    if (key === 'Delete' || key === 'Backspace') this.actions.remove(from);
    else if (step === undefined) return;
    else {
      const to = Math.min(Math.max(from + step, 0), last);
      if (!shiftKey) this.actions.select(to);
      else if (to !== from) void this.actions.move(from, to);
    }
    event.preventDefault();
  }
}
