import type { BindingParams, FolderApi } from 'tweakpane';
import type {
  ChoiceParam,
  NumberParam,
  NumberRange,
  ObjectParam,
  Param,
  PathParam,
  TextParam,
  ToggleParam,
  Value,
} from '../model/params.ts';
import { addHint } from './hint.ts';
import { bindNumberField, numberText } from './number-field.ts';
import { attemptFrom } from './outcome.ts';
import { createSlider } from './slider.ts';

/** One row of a panel. */
export interface Control {
  /** Shows the current value. */
  refresh(): void;
  setHidden(hidden: boolean): void;
  dispose(): void;
}

export interface ControlBinding {
  get(): Value;
  set(value: Value): unknown;
  /** Where a slider or an arrow key is to stop, if that is short of the parameter's own limit. */
  limit?(value: number): number;
  /** What the slider covers now, if that changes. */
  sliderRange?(): NumberRange;
  readonly keepsBadText?: boolean;
  /** The row's place in its folder, if not the last. */
  readonly index?: number;
}

type Binding = ReturnType<FolderApi['addBinding']>;

export function addControl(
  folder: FolderApi,
  name: string,
  param: Exclude<Param, PathParam | ObjectParam>,
  source: ControlBinding,
): Control {
  const commit = (read: () => Value): Promise<boolean> =>
    attemptFrom(folder.element, name, () => source.set(read()));
  const label = param.label ?? name;
  const { binding, refresh } =
    param.kind === 'number' || param.kind === 'optional'
      ? addNumberRow(
          folder,
          label,
          { ...param, kind: 'number', default: param.default ?? param.min },
          source,
          commit,
        )
      : addChoiceRow(folder, label, param, source, commit);

  const field = binding.element.querySelector('select, input:not([type=range])') as HTMLInputElement;
  describeRow(binding, field, { name, label, hint: param.hint });
  refresh();
  return {
    refresh,
    setHidden(hidden) {
      binding.hidden = hidden;
    },
    dispose: () => binding.dispose(),
  };
}

/** Gives a row's field its names, and its label the hint. */
export function describeRow(
  binding: Pick<Binding, 'element'>,
  field: HTMLElement,
  { name, label, hint }: { name: string; label: string; hint?: string },
): void {
  Object.assign(field, { name, ariaLabel: label, ariaDescription: hint });
  if (hint) addHint(binding.element, hint);
}

/** Tweakpane only lays it out, since it would clamp a bad number, or drop it, without a word. */
function addNumberRow(
  folder: FolderApi,
  label: string,
  param: NumberParam,
  source: ControlBinding,
  commit: (read: () => number) => Promise<boolean>,
): { binding: Binding; refresh(): void } {
  const title = param.unit ? `${label} (${param.unit})` : label;
  const binding = folder.addBinding({ text: '' }, 'text', {
    label: title,
    view: 'text',
    index: source.index,
  });
  const field = binding.element.querySelector('input') as HTMLInputElement;
  const get = (): number => Number(source.get());
  const refreshField = bindNumberField(field, label, param, { ...source, get, commit });
  field.style.textAlign = 'right';
  if (param.slider === 'none') return { binding, refresh: refreshField };

  const slider = createSlider(param, `${label} slider`, (value) => {
    const stopped = source.limit?.(value) ?? value;
    if (stopped !== get()) void commit(() => stopped).then(refresh);
    return stopped;
  });
  const refresh = (): void => {
    refreshField();
    slider.show(get(), numberText(param, get()), source.sliderRange?.() ?? param.sliderRange ?? param);
  };
  // A wide field has room for "4,000,000,000".
  field.style.width = param.max >= 1e6 ? '8em' : '4.6em';
  field.before(slider.element);
  (field.parentElement as HTMLElement).style.display = 'flex';
  return { binding, refresh };
}

function addChoiceRow(
  folder: FolderApi,
  label: string,
  param: ChoiceParam | ToggleParam | TextParam,
  source: ControlBinding,
  commit: (read: () => Value) => Promise<boolean>,
): { binding: Binding; refresh(): void } {
  const menu: BindingParams =
    param.kind === 'choice' ? { options: param.options.map((value) => ({ text: value, value })) } : {};
  const model = { value: source.get() };
  const binding = folder.addBinding(model, 'value', { label, index: source.index, ...menu });
  let isRefreshing = false;
  const refresh = (): void => {
    isRefreshing = true;
    model.value = source.get();
    binding.refresh();
    isRefreshing = false;
  };
  binding.on('change', ({ value }) => {
    if (!isRefreshing) void commit(() => value).then(refresh);
  });
  return { binding, refresh };
}
