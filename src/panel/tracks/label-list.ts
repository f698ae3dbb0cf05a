import type { FolderApi } from 'tweakpane';
import { type Computation, isPause } from '../../curves/computation.ts';
import { formatNumber } from '../../model/params.ts';
import { runInSlices } from '../../model/tasks.ts';
import { parseLabels } from '../../scenes/tracks/filter.ts';
import { labelText } from '../../scenes/tracks/overlay/format.ts';
import { toggleLabel } from '../../scenes/tracks/overlay/labels.ts';
import { describeRow } from '../control.ts';
import { element } from '../dom.ts';
import { attemptFrom } from '../outcome.ts';
import type { TrackSource } from './source.ts';

const MOST_LISTED = 100;
/** More labels than this get a field to search them. */
const FEW = 8;
const LIST = 'max-height:calc(6.5*var(--cnt-usz));overflow-y:auto;scrollbar-width:thin;color:var(--in-fg)';
const ITEM = 'display:flex;align-items:center;gap:4px;height:var(--cnt-usz);cursor:pointer';
const NAME = 'overflow:hidden;text-overflow:ellipsis;white-space:nowrap';

/** A checkbox for each label that a filter can keep. Returns the function that brings them up to date. */
export function addLabelList(
  folder: FolderApi,
  index: number,
  { values, tracks, set }: TrackSource,
): () => void {
  const row = folder.addBinding({ text: '' }, 'text', { label: 'Show only', index });
  const search = row.element.querySelector('input') as HTMLInputElement;
  describeRow(row, search, {
    name: 'filterSearch',
    label: 'Search the values',
    hint: 'With none ticked, all show',
  });
  Object.assign(search, { placeholder: 'Search', autocomplete: 'off', spellcheck: false });
  const list = element('div', { role: 'group', ariaLabel: 'Values to show' });
  list.style.cssText = LIST;
  search.after(list);

  let labels: readonly string[] = [];
  let hasMissing = false;
  /** Returns whether every label that is kept has a box. */
  const showTicks = (): boolean => {
    const kept = new Set(parseLabels(values().filter));
    for (const box of list.querySelectorAll('input')) box.checked = kept.delete(box.value);
    return kept.size === 0;
  };
  const toggle = async (label: string): Promise<void> => {
    await attemptFrom(folder.element, 'filter', () => set({ filter: toggleLabel(values().filter, label) }));
    showTicks();
  };
  const fill = async (): Promise<void> => {
    const [among, query] = [labels, search.value];
    const isOutdated = (): boolean => among !== labels || query !== search.value;
    const { found, total } = await runInSlices(findLabels(among, query, isOutdated));
    if (isOutdated()) return;
    if (hasMissing && query === '') found.push('');
    // Those that are ticked are always there to be unticked.
    const ticked = parseLabels(values().filter).filter((label) => !found.includes(label));
    const more = total > MOST_LISTED ? `and ${formatNumber(total - MOST_LISTED)} more` : '';
    list.replaceChildren(...[...new Set(ticked), ...found].map((label) => createItem(label, toggle)), more);
    showTicks();
  };
  search.addEventListener('input', fill);

  return () => {
    const { filterScale } = tracks();
    row.hidden = filterScale?.kind !== 'labels';
    if (filterScale?.kind !== 'labels') return;
    const isNew = filterScale.labels !== labels;
    labels = filterScale.labels;
    hasMissing = Boolean(filterScale.hasMissing);
    if (isNew) search.value = '';
    search.style.display = labels.length > FEW ? '' : 'none';
    if (isNew || !showTicks()) void fill();
  };
}

function createItem(label: string, toggle: (label: string) => unknown): HTMLElement {
  const box = element('input', { type: 'checkbox', value: label, onchange: () => toggle(label) });
  const name = element('span', { title: label }, labelText(label));
  name.style.cssText = NAME;
  const item = element('label', {}, box, name);
  item.style.cssText = ITEM;
  return item;
}

function* findLabels(
  labels: readonly string[],
  query: string,
  isOutdated: () => boolean,
): Computation<{ found: string[]; total: number }> {
  const wanted = query.trim().toLowerCase();
  const found: string[] = [];
  let total = 0;
  for (let i = 0; i < labels.length; i++) {
    if (labels[i].toLowerCase().includes(wanted) && total++ < MOST_LISTED) found.push(labels[i]);
    if (!isPause(i)) continue;
    yield;
    if (isOutdated()) break;
  }
  return { found, total };
}
