import type { FolderApi } from 'tweakpane';
import type { NumberParam, OptionalParam } from '../model/params.ts';
import { element } from './dom.ts';
import { bindField } from './field.ts';
import { notationFor, nudgeByArrows } from './number-field.ts';
import { addNumberBinding, addSlider, type Commit, type NumberBinding, type Row } from './number-row.ts';

/** What stands for null in the field. */
const UNSET = 'auto';

/** A number that may be unset. The slider or the field takes over, and a button or a blank field hands back. */
export function addOptionalRow(
  folder: FolderApi,
  label: string,
  param: OptionalParam,
  source: NumberBinding<number | null>,
  commit: Commit<number | null>,
): Row {
  const { min } = param.sliderRange ?? param;
  const numeric: NumberParam = { ...param, kind: 'number', default: param.default ?? min };
  const notation = notationFor(label, numeric);
  const parse = (text: string): number | null =>
    ['', UNSET].includes(text.trim().toLowerCase()) ? null : notation.parse(text);
  const { binding, field } = addNumberBinding(folder, label, numeric, source.index);
  const bound = bindField(field, label, {
    get: source.get,
    commit,
    parse,
    format: (value) => (value === null ? '' : notation.format(value)),
  });
  field.placeholder = UNSET;
  nudgeByArrows(field, numeric, () => parse(field.value) ?? min, { ...source, commit: bound.commit });

  const slider = param.slider === 'none' ? undefined : addSlider(field, label, numeric, source, commit);
  const onclick = (): void => {
    // The button is about to go.
    (slider?.element ?? field).focus();
    void commit(() => null);
  };
  const unset = element('button', { type: 'button', className: 'tp-btnv_b', onclick });
  unset.textContent = param.unsetLabel ?? `Back to ${UNSET}`;
  unset.style.marginTop = '4px';
  field.parentElement?.after(unset);
  // A press on the thumb where it rests moves nothing, and is still meant to take over.
  slider?.element.addEventListener('click', () => {
    if (source.get() === null && slider.element.value === slider.element.min) void commit(() => min);
  });

  const refresh = (): void => {
    const isUnset = source.get() === null;
    bound.refresh();
    unset.style.display = isUnset ? 'none' : '';
    if (!slider) return;
    slider.refresh();
    slider.element.style.opacity = isUnset ? '0.5' : '';
    if (isUnset) slider.element.ariaValueText = UNSET;
  };
  return { binding, refresh };
}
