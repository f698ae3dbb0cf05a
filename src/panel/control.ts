import type { BindingParams, FolderApi } from 'tweakpane';
import type {
  ChoiceParam,
  ObjectParam,
  Param,
  PathParam,
  TextParam,
  ToggleParam,
  Value,
} from '../model/params.ts';
import { removeRow } from './folder.ts';
import { addHint } from './hint.ts';
import { addNumberRow, type Binding, type Commit, type NumberBinding, type Row } from './number-row.ts';
import { addOptionalRow } from './optional-row.ts';
import { attemptFrom } from './outcome.ts';

/** One row of a panel. */
export interface Control {
  /** Shows the current value. */
  refresh(): void;
  setHidden(hidden: boolean): void;
  dispose(): void;
}

export interface ControlBinding extends NumberBinding<Value> {
  set(value: Value): unknown;
}

export function addControl(
  folder: FolderApi,
  name: string,
  param: Exclude<Param, PathParam | ObjectParam>,
  source: ControlBinding,
): Control {
  const commit: Commit<Value> = async (read) => {
    const isTaken = await attemptFrom(folder.element, name, () => source.set(read()));
    // A refused value is taken off the row again.
    refresh();
    return isTaken;
  };
  const label = param.label ?? name;
  const addRow = (): Row => {
    if (param.kind === 'number')
      return addNumberRow(folder, label, param, source as NumberBinding<number>, commit);
    if (param.kind === 'optional')
      return addOptionalRow(folder, label, param, source as NumberBinding<number | string | null>, commit);
    return addChoiceRow(folder, label, param, source, commit);
  };
  const { binding, refresh } = addRow();

  const field = binding.element.querySelector('select, input:not([type=range])') as HTMLInputElement;
  describeRow(binding, field, { name, label, hint: param.hint });
  if (param.kind === 'text' && param.default === '') field.placeholder = 'default';
  refresh();
  return {
    refresh,
    setHidden(hidden) {
      binding.hidden = hidden;
    },
    dispose: () => removeRow(folder, binding),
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

function addChoiceRow(
  folder: FolderApi,
  label: string,
  param: ChoiceParam | ToggleParam | TextParam,
  source: ControlBinding,
  commit: Commit<Value>,
): Row {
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
    if (!isRefreshing) void commit(() => value);
  });
  return { binding, refresh };
}
