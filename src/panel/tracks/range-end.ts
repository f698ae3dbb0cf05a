import type { FolderApi } from 'tweakpane';
import { number } from '../../model/params.ts';
import type { RangeScale } from '../../scenes/tracks/details.ts';
import { formatRange, parseRange } from '../../scenes/tracks/filter.ts';
import { formatExactly, formatInRange } from '../../scenes/tracks/overlay/format.ts';
import { describeRow } from '../control.ts';
import { bindField } from '../field.ts';
import { attemptFrom } from '../outcome.ts';
import { createSlider } from '../slider.ts';
import { parseEnd } from './parse-end.ts';
import type { TrackSource } from './source.ts';

const ENDS = {
  min: { name: 'filterFrom', label: 'From', open: -Infinity, openShare: 0 },
  max: { name: 'filterTo', label: 'To', open: Infinity, openShare: 1 },
};
/** A slider covers the values but for outliers, which would leave it no room for the rest. */
const SHARE = number({ default: 0, min: 0, max: 1 });

/** One end of a filter's range, which is open while blank. Returns the function that brings it up to date. */
export function addRangeEnd(
  folder: FolderApi,
  index: number,
  end: keyof typeof ENDS,
  { values, tracks, set }: TrackSource,
): () => void {
  const { name, label, open, openShare } = ENDS[end];
  const scale = (): RangeScale => tracks().filterScale as RangeScale;
  const get = (): number => parseRange(values().filter)[end];
  const format = (value: number): string => (value === open ? '' : formatExactly(value, scale().unit));
  const parse = (text: string): number => (text.trim() === '' ? open : parseEnd(label, text, scale().unit));
  /** An end that passes the other takes it along. */
  const moveTo = (value: number): Promise<void> => {
    const { min, max } = parseRange(values().filter);
    const ends = end === 'min' ? [value, Math.max(max, value)] : [Math.min(min, value), value];
    return set({ filter: formatRange(ends[0], ends[1]) });
  };
  const commit = (read: () => number): Promise<boolean> =>
    attemptFrom(folder.element, 'filter', () => moveTo(read()));
  const rounded = (value: number): string => formatInRange(value, scale().unit, scale().low, scale().high);

  const row = folder.addBinding({ text: '' }, 'text', { label, index });
  const input = row.element.querySelector('input') as HTMLInputElement;
  const field = bindField(input, label, { get, format, parse, commit });
  const slider = createSlider(SHARE, `${label} slider`, (share) => {
    const { low, high } = scale();
    void commit(() => (share === openShare ? open : parse(rounded(low + share * (high - low)))));
    return share;
  });
  describeRow(row, input, { name, label });
  input.before(slider.element);
  input.style.textAlign = 'right';
  (input.parentElement as HTMLElement).style.cssText = 'display:flex;flex-wrap:wrap';

  return () => {
    row.hidden = tracks().filterScale?.kind !== 'range';
    if (row.hidden) return;
    const { low, high, unit } = scale();
    input.placeholder = rounded(scale()[end]);
    // A date takes a line of its own.
    input.style.width = unit === 'date' ? '100%' : '6em';
    slider.element.style.flexBasis = unit === 'date' ? '100%' : '0';
    field.refresh();
    const share = Math.min(Math.max((get() - low) / (high - low) || 0, 0), 1);
    slider.show(share, format(get()) || 'no limit', SHARE);
  };
}
