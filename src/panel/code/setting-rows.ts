import type { FolderApi } from 'tweakpane';
import { parsePageColour } from '../../engine/css-colour.ts';
import { colourFromText } from '../../io/colour-text.ts';
import { number, quote } from '../../model/params.ts';
import { hexToLinear, linearToHex } from '../../scenes/code/hex-colour.ts';
import type { Setting } from '../../scenes/code/settings.ts';
import { addColourText, createPicker, opaqueHex } from '../colour-fields.ts';
import { addControl } from '../control.ts';
import { attemptFrom } from '../outcome.ts';

export interface SettingSource {
  get(): readonly number[];
  /** `change` is given the value after all earlier changes, also those that are not yet made. */
  set(change: (value: readonly number[]) => readonly number[]): Promise<void>;
}

/** Returns the functions that bring the rows up to date. */
export function addSettingRows(folder: FolderApi, setting: Setting, source: SettingSource): (() => void)[] {
  if (setting.kind === 'fixed') return [];
  if (setting.kind === 'colour') return [addColourRow(folder, setting, source)];
  return setting.default.map((_, component) => addComponentRow(folder, setting, component, source));
}

function addComponentRow(
  folder: FolderApi,
  setting: Setting,
  component: number,
  source: SettingSource,
): () => void {
  const { min, max, sliderRange, isInteger, hint } = setting;
  const label = setting.default.length > 1 ? `${setting.name}.${'xyzw'[component]}` : setting.name;
  const param = number({
    default: setting.default[component],
    min,
    max,
    sliderRange,
    integer: isInteger,
    label,
    hint,
  });
  return addControl(folder, fieldName(label), param, {
    get: () => source.get()[component],
    set: (value) => source.set((before) => before.with(component, Number(value))),
  }).refresh;
}

function addColourRow(folder: FolderApi, { name, hint }: Setting, source: SettingSource): () => void {
  const get = (): string => linearToHex(source.get());
  const set = (typed: string): Promise<void> => {
    const css = colourFromText(typed);
    if (!parsePageColour(css)) throw new RangeError(`${name} must be a CSS colour, not ${quote(typed)}.`);
    return source.set(() => hexToLinear(opaqueHex(css)) as number[]);
  };
  const text = addColourText(folder, { name: fieldName(name), label: name, hint, get, set });
  const picker = createPicker(`Pick ${name}`, (hex) =>
    attemptFrom(folder.element, fieldName(name), () => set(hex)),
  );
  text.field.before(picker.element);
  text.field.style.width = '5.6em';
  (text.field.parentElement as HTMLElement).style.cssText = 'display:flex;gap:6px';
  return () => {
    text.refresh(true);
    picker.show(get());
  };
}

/** A field called `size` must not pass for the scene's own parameter. */
function fieldName(label: string): string {
  return `uniforms.${label}`;
}
