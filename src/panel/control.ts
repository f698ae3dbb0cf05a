import type { BindingParams, FolderApi } from 'tweakpane';
import {
  clamp,
  formatNumber,
  type NumberParam,
  type Param,
  type PathParam,
  parseValue,
  type Value,
} from '../model/params.ts';

/** The event that carries an error from a row up to its panel. */
export const FAILURE = 'midge-failure';

export async function attemptFrom(row: Element, action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    row.dispatchEvent(new CustomEvent(FAILURE, { detail: error, bubbles: true }));
  }
}

const ARROWS: Partial<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

export interface Control {
  /** Shows the current value. */
  refresh(): void;
  setHidden(hidden: boolean): void;
}

export interface ControlBinding {
  get(): Value;
  set(value: Value): unknown;
  /** The slider's own range, if it is not the parameter's, counted from `origin`. */
  readonly slider?: { readonly min: number; readonly max: number; readonly origin?: number };
}

/**
 * One row of the panel. Tweakpane only shows the value: what is typed goes through the parameter's own
 * parser, since Tweakpane would clamp a bad number, or drop it, without a word.
 */
export function addControl(
  folder: FolderApi,
  name: string,
  param: Exclude<Param, PathParam>,
  source: ControlBinding,
): Control {
  const isLog = param.kind === 'number' && param.slider === 'log';
  const range = param.kind === 'number' ? (source.slider ?? param) : undefined;
  const origin = (): number => source.slider?.origin ?? 0;
  const scale = (value: number): number => (isLog ? Math.log10(value) : value);
  const toSlider = (value: Value): Value => (range ? scale(clamp(Number(value) - origin(), range)) : value);
  const text = (): string => {
    const value = Number(source.get());
    // Only whole numbers are grouped, since a comma in any other could be a decimal one.
    return param.kind === 'number' && param.integer ? formatNumber(value) : String(Number(value.toFixed(4)));
  };

  let options: BindingParams = {};
  if (param.kind === 'choice') options = { options: param.options.map((value) => ({ text: value, value })) };
  else if (param.kind === 'toggle') options = {};
  else if (param.slider === 'none') options = { format: text, pointerScale: 1 };
  else if (range) {
    const keyScale = param.integer && !isLog ? 1 : (scale(range.max) - scale(range.min)) / 50;
    options = { format: text, keyScale, min: scale(range.min), max: scale(range.max) };
  }

  const model = { value: toSlider(source.get()) };
  const binding = folder.addBinding(model, 'value', { label: name, ...options });
  const field = binding.element.querySelector<HTMLInputElement | HTMLSelectElement>('input, select');
  binding.element.title = param.hint ?? '';
  field?.setAttribute('aria-label', name);
  // Room for "4,000,000,000" beside a slider.
  binding.element.querySelector<HTMLElement>('.tp-sldtxtv_t')?.style.setProperty('flex', '0 0 54%');

  let isRefreshing = false;
  let isTyping = false;
  const refresh = (): void => {
    if (isTyping) return;
    isRefreshing = true;
    model.value = toSlider(source.get());
    binding.refresh();
    if (range && field) field.value = text();
    isRefreshing = false;
  };
  const commit = (value: () => Value): void =>
    void attemptFrom(folder.element, () => source.set(value())).then(refresh);

  binding.on('change', ({ value }) => {
    if (isRefreshing) return;
    commit(() => (param.kind === 'number' ? fromSlider(param, origin() + Number(value)) : value));
  });
  if (param.kind === 'number' && field) {
    field.addEventListener('input', () => {
      isTyping = true;
    });
    field.addEventListener('blur', () => {
      isTyping = false;
    });
    const onTyped = (event: Event): void => {
      event.stopPropagation();
      isTyping = false;
      commit(() => parseValue(name, param, field.value));
    };
    binding.element.addEventListener('change', onTyped, { capture: true });
    const onArrow = (event: KeyboardEvent): void => {
      const direction = ARROWS[event.key];
      if (event.target !== field || !direction) return;
      event.stopPropagation();
      event.preventDefault();
      isTyping = false;
      commit(() => nudged(param, parseValue(name, param, field.value), direction));
    };
    binding.element.addEventListener('keydown', onArrow, { capture: true });
  } else {
    // A menu that kept the focus would swallow the next shortcut. One reached by keyboard keeps it.
    field?.addEventListener('change', () => field.matches(':hover') && field.blur());
  }

  return {
    refresh,
    setHidden(hidden) {
      binding.hidden = hidden;
    },
  };
}

/** A row of buttons side by side. */
export function addButtons(folder: FolderApi, actions: Record<string, () => unknown>, index?: number): void {
  for (const [column, [title, act]] of Object.entries(actions).entries()) {
    const { element } = folder
      .addButton({ title, index: index && index + column })
      .on('click', () => attemptFrom(folder.element, act));
    element.style.cssText = `display:inline-flex;box-sizing:border-box;width:${100 / Object.keys(actions).length}%`;
  }
}

function nudged({ slider, integer, min, max }: NumberParam, value: number, direction: number): number {
  const linearStep = integer ? 1 : Math.min(10 ** Math.round(Math.log10((max - min) / 100)), 1);
  const step = slider === 'log' && value > 0 ? 10 ** Math.floor(Math.log10(value) - 0.5) : linearStep;
  const moved = value + direction * (integer ? Math.max(step, 1) : step);
  return clamp(Number(moved.toFixed(9)), { min, max });
}

/** Rounds to what a slider can tell apart, which keeps links short. */
function fromSlider({ slider, integer, min, max }: NumberParam, position: number): number {
  const value = slider === 'log' ? Number((10 ** position).toPrecision(3)) : Number(position.toFixed(3));
  return clamp(integer ? Math.round(value) : value, { min, max });
}
