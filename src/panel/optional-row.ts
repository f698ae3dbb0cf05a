import type { FolderApi } from 'tweakpane';
import type { NumberParam, OptionalParam } from '../model/params.ts';
import { element } from './dom.ts';
import { bindField } from './field.ts';
import { notationFor, nudgeByArrows } from './number-field.ts';
import { addNumberBinding, addSlider, type Commit, type NumberBinding, type Row } from './number-row.ts';

type Optional = OptionalParam['default'];

/** A number that may be unset. The slider or the field takes over, and a button or a blank field hands back. */
export function addOptionalRow(
  folder: FolderApi,
  label: string,
  param: OptionalParam,
  source: NumberBinding<Optional>,
  commit: Commit<Optional>,
): Row {
  const { min } = param.sliderRange ?? param;
  const word = String(param.default ?? 'auto');
  const toNumber = (value: Optional): number => (typeof value === 'number' ? value : min);
  const numeric: NumberParam = { ...param, kind: 'number', default: min };
  const notation = notationFor(label, numeric);
  const parse = (text: string): Optional =>
    ['', word].includes(text.trim().toLowerCase()) ? param.default : notation.parse(text);
  const { binding, field } = addNumberBinding(folder, label, numeric, source.index);
  const bound = bindField(field, label, {
    get: source.get,
    commit,
    parse,
    format: (value) => (typeof value === 'number' ? notation.format(value) : ''),
  });
  field.placeholder = word;
  nudgeByArrows(field, numeric, () => toNumber(parse(field.value)), { ...source, commit: bound.commit });

  const slider = param.slider === 'none' ? undefined : addSlider(field, label, numeric, source, commit);
  const onclick = (): void => {
    // The button is about to go.
    (slider?.element ?? field).focus();
    void commit(() => param.default);
  };
  const unset = element('button', { type: 'button', className: 'tp-btnv_b', onclick });
  unset.textContent = param.unsetLabel ?? `Back to ${word}`;
  unset.style.marginTop = '4px';
  field.parentElement?.after(unset);
  // A press on the thumb where it rests moves nothing, and is still meant to take over.
  slider?.element.addEventListener('click', () => {
    if (source.get() === param.default && slider.element.value === slider.element.min) void commit(() => min);
  });

  const refresh = (): void => {
    const isUnset = source.get() === param.default;
    bound.refresh();
    unset.style.display = isUnset ? 'none' : '';
    if (!slider) return;
    slider.refresh();
    slider.element.style.opacity = isUnset ? '0.5' : '';
    if (isUnset) slider.element.ariaValueText = word;
  };
  return { binding, refresh };
}
