import type { FolderApi, ListBladeApi } from 'tweakpane';
import type { Tracks } from '../../model/tracks.ts';
import { describeRow } from '../control.ts';
import { attemptFrom } from '../outcome.ts';
import type { TrackSource } from './source.ts';

const MENUS = {
  colourBy: { label: 'Colour by', first: { text: 'track', value: 'track' } },
  filterBy: { label: 'Filter by', first: { text: 'nothing', value: '' } },
};
const BUILT_IN = ['speed', 'time'];
const PREFIX = 'column:';

/** A menu of speed, time and the data's columns. Returns the function that brings it up to date. */
export function addColumnMenu(
  folder: FolderApi,
  index: number,
  name: keyof typeof MENUS,
  { values, tracks, set }: TrackSource,
): () => void {
  const { label, first } = MENUS[name];
  const menu = folder.addBlade({
    view: 'list',
    label,
    index,
    options: [first],
    value: first.value,
  }) as ListBladeApi<string>;
  describeRow(menu, menu.element.querySelector('select') as HTMLElement, { name, label });
  let listed: Tracks | undefined;
  let isRefreshing = false;
  const refresh = (): void => {
    const { data } = tracks();
    const value = values()[name];
    isRefreshing = true;
    if (data !== listed) menu.options = [first, ...listValues(data)];
    listed = data;
    // A link may give any column with its prefix.
    menu.value = menu.options.some((option) => option.value === value) ? value : value.slice(PREFIX.length);
    isRefreshing = false;
  };
  menu.on('change', ({ value }) => {
    const changes = name === 'filterBy' ? { filterBy: value, filter: '' } : { colourBy: value };
    if (!isRefreshing) void attemptFrom(folder.element, name, () => set(changes)).then(refresh);
  });
  return refresh;
}

function listValues({ columns = {} }: Tracks): { text: string; value: string }[] {
  const own = Object.keys(columns).map((name) => {
    const isTaken = ['', 'track', ...BUILT_IN].includes(name) || name.startsWith(PREFIX);
    return isTaken ? { text: `${name} (column)`, value: PREFIX + name } : { text: name, value: name };
  });
  return [...BUILT_IN.map((name) => ({ text: name, value: name })), ...own];
}
