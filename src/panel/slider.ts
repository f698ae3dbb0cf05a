import { clamp, type NumberParam, type NumberRange } from '../model/params.ts';
import { element } from './dom.ts';

const ARROWS: Partial<Record<string, number>> = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };

const SLOP_PIXELS = 6;

export interface Slider {
  readonly element: HTMLInputElement;
  show(value: number, text: string, range: NumberRange): void;
}

/**
 * The browser's own slider, since Tweakpane's has no role, and takes vertical swipes from the page.
 * `slide` returns the value at which the slider is to stop.
 */
export function createSlider(param: NumberParam, label: string, slide: (value: number) => number): Slider {
  const input = element('input', { type: 'range', step: 'any', ariaLabel: label });
  input.style.cssText = 'flex:1;min-width:0;height:var(--cnt-usz);margin:0 6px 0 0;touch-action:pan-y';
  const toPosition = (value: number): string => String(param.slider === 'log' ? Math.log10(value) : value);
  let shown = param.default;
  let isHeld = false;
  const moveTo = (value: number): void => {
    shown = slide(value);
    input.value = toPosition(shown);
  };

  onDeliberateInput(input, (position) => moveTo(fromPosition(param, position)));
  input.addEventListener('keydown', (event) => {
    const direction = ARROWS[event.key];
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    moveTo(nudged(param, shown, direction));
  });
  for (const type of ['pointerdown', 'pointerup', 'pointercancel', 'blur']) {
    input.addEventListener(type, () => {
      isHeld = type === 'pointerdown';
    });
  }
  return {
    element: input,
    show(value, text, range) {
      shown = value;
      input.ariaValueText = `${text} ${param.unit ?? ''}`.trim();
      if (isHeld) return;
      input.min = toPosition(range.min);
      input.max = toPosition(range.max);
      input.value = toPosition(clamp(value, range));
    },
  };
}

/** A slider jumps to a finger that lands on it. That is held back until the touch proves to be no scroll. */
function onDeliberateInput(input: HTMLInputElement, listener: (position: number) => void): void {
  let touch: { readonly start: PointerEvent; readonly value: string; heldBack?: number } | undefined;
  const accept = (): void => {
    const position = touch?.heldBack;
    touch = undefined;
    if (position !== undefined) listener(position);
  };
  input.addEventListener('pointerdown', (start) => {
    touch = start.pointerType === 'mouse' ? undefined : { start, value: input.value };
  });
  input.addEventListener('input', () => {
    if (touch) {
      touch.heldBack = input.valueAsNumber;
      input.value = touch.value;
    } else {
      listener(input.valueAsNumber);
    }
  });
  input.addEventListener('pointermove', ({ clientX, clientY }) => {
    const { start } = touch ?? {};
    if (start && Math.abs(clientX - start.clientX) > Math.max(Math.abs(clientY - start.clientY), SLOP_PIXELS))
      accept();
  });
  // A touch that became a scroll ends with no `pointerup`.
  input.addEventListener('pointerup', accept);
  input.addEventListener('touchend', () => {
    touch = undefined;
  });
}

/** One press of an arrow key away. */
export function nudged(param: NumberParam, value: number, direction: number): number {
  const { min, max } = param.sliderRange ?? param;
  const linearStep = Math.min(10 ** Math.round(Math.log10((max - min) / 100)), 1);
  const step = param.slider === 'log' && value > 0 ? 10 ** Math.floor(Math.log10(value) - 0.5) : linearStep;
  const moved = value + direction * (param.integer ? Math.max(step, 1) : step);
  return clamp(Number(moved.toFixed(9)), param);
}

/** Rounds to what a slider can tell apart, which keeps links short. */
function fromPosition(param: NumberParam, position: number): number {
  const value =
    param.slider === 'log' ? Number((10 ** position).toPrecision(3)) : Number(position.toFixed(3));
  return clamp(param.integer ? Math.round(value) : value, param);
}
