import type { FolderApi } from 'tweakpane';
import type { NumberParam, NumberRange } from '../model/params.ts';
import { bindNumberField, numberText } from './number-field.ts';
import { createSlider } from './slider.ts';

export type Binding = ReturnType<FolderApi['addBinding']>;

export interface Row {
  readonly binding: Binding;
  refresh(): void;
}

/** `read` gives the value, or throws for bad text. Resolves to whether the value was taken. */
export type Commit<Value> = (read: () => Value) => Promise<boolean>;

export interface NumberBinding<Value> {
  get(): Value;
  /** Where a slider or an arrow key is to stop, if that is short of the parameter's own limit. */
  limit?(value: number): number;
  /** What the slider covers now, if that changes. */
  sliderRange?(): NumberRange;
  readonly keepsBadText?: boolean;
  /** The row's place in its folder, if not the last. */
  readonly index?: number;
}

export function addNumberRow(
  folder: FolderApi,
  label: string,
  param: NumberParam,
  source: NumberBinding<number>,
  commit: Commit<number>,
): Row {
  const { binding, field } = addNumberBinding(folder, label, param, source.index);
  const refreshField = bindNumberField(field, label, param, { ...source, commit });
  const slider = param.slider === 'none' ? undefined : addSlider(field, label, param, source, commit);
  const refresh = (): void => {
    refreshField();
    slider?.refresh();
  };
  return { binding, refresh };
}

/** Tweakpane only lays it out, since it would clamp a bad number, or drop it, without a word. */
export function addNumberBinding(
  folder: FolderApi,
  label: string,
  { unit }: NumberParam,
  index?: number,
): { binding: Binding; field: HTMLInputElement } {
  const title = unit ? `${label} (${unit})` : label;
  const binding = folder.addBinding({ text: '' }, 'text', { label: title, view: 'text', index });
  const field = binding.element.querySelector('input') as HTMLInputElement;
  field.style.textAlign = 'right';
  return { binding, field };
}

/** Puts a slider before the field. While there is no number it rests at the default. */
export function addSlider(
  field: HTMLInputElement,
  label: string,
  param: NumberParam,
  source: NumberBinding<number | string | null>,
  commit: Commit<number>,
): { element: HTMLInputElement; refresh(): void } {
  const slider = createSlider(param, `${label} slider`, (value) => {
    const stopped = source.limit?.(value) ?? value;
    if (stopped !== source.get()) void commit(() => stopped);
    return stopped;
  });
  // A wide field has room for "4,000,000,000".
  field.style.width = param.max >= 1e6 ? '8em' : '4.6em';
  field.before(slider.element);
  (field.parentElement as HTMLElement).style.display = 'flex';
  return {
    element: slider.element,
    refresh() {
      const held = source.get();
      const value = typeof held === 'number' ? held : param.default;
      slider.show(value, numberText(param, value), source.sliderRange?.() ?? param.sliderRange ?? param);
    },
  };
}
