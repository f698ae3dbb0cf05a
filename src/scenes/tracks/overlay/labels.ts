import { formatLabels, parseLabels } from '../filter.ts';
import type { Params } from '../params.ts';

/** The filter with one label more, or without it if it had it. */
export function toggleLabel(filter: string, label: string): string {
  const kept = new Set(parseLabels(filter));
  if (!kept.delete(label)) kept.add(label);
  return formatLabels([...kept]);
}

/** The legend's labels that the filter keeps. There are none unless it is of the same column. */
export function keptInLegend({ colourBy, filterBy, filter }: Params): string[] {
  return filterBy === colourBy ? parseLabels(filter) : [];
}
