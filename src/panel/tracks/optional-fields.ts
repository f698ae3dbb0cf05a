// Rows for the parameters whose default stands for no value. They are blank then, and say what that means.
import type { FolderApi } from 'tweakpane';
import { quote } from '../../model/params.ts';
import { parseValue } from '../../model/parse-value.ts';
import type { Tracks } from '../../model/tracks.ts';
import { trackId } from '../../scenes/tracks/overlay/format.ts';
import { params } from '../../scenes/tracks/params.ts';
import { describeRow } from '../control.ts';
import { bindField } from '../field.ts';
import { attemptFrom } from '../outcome.ts';
import type { TrackSource } from './source.ts';

interface OptionalField {
  readonly name: 'maxGap' | 'selected';
  readonly label: string;
  readonly hint: string;
  readonly placeholder: string;
  parse(text: string): number;
  format(value: number): string;
}

/** These return the function that brings the row up to date. */
export function addLongestGap(folder: FolderApi, index: number, source: TrackSource): () => void {
  const label = 'Longest gap';
  const { row, refresh } = addOptionalField(folder, index, source, {
    name: 'maxGap',
    label,
    hint: 'No marker is flown across a longer time between two samples. Blank suits each track',
    placeholder: 'auto',
    parse: (text) => parseValue(label, params.maxGap, text),
    format: String,
  });
  // The label is the button of its hint.
  const title = row.element.querySelector('button') as HTMLElement;
  return () => {
    const { timeUnit = 's' } = source.tracks().data;
    title.textContent = `${label} (${timeUnit === 'date' ? 's' : timeUnit})`;
    refresh();
  };
}

export function addSelectedTrack(folder: FolderApi, index: number, source: TrackSource): () => void {
  return addOptionalField(folder, index, source, {
    name: 'selected',
    label: 'Selected track',
    hint: 'The id of a track to draw whole',
    placeholder: 'none',
    parse: (text) => findTrack(source.tracks().data, text),
    format: (track) => trackId(source.tracks().data, track),
  }).refresh;
}

function addOptionalField(
  folder: FolderApi,
  index: number,
  { values, set }: TrackSource,
  { name, label, hint, placeholder, parse, format }: OptionalField,
): { row: ReturnType<FolderApi['addBinding']>; refresh(): void } {
  const none = params[name].default;
  const row = folder.addBinding({ text: '' }, 'text', { label, index });
  const input = row.element.querySelector('input') as HTMLInputElement;
  const { refresh } = bindField(input, label, {
    get: () => values()[name],
    parse: (text) => (text.trim() === '' ? none : parse(text.trim())),
    format: (value) => (value === none ? '' : format(value)),
    commit: (read) => attemptFrom(folder.element, name, () => set({ [name]: read() })),
  });
  describeRow(row, input, { name, label, hint });
  input.placeholder = placeholder;
  input.style.textAlign = 'right';
  return { row, refresh };
}

function findTrack(data: Tracks, id: string): number {
  for (let track = 0; track < data.starts.length - 1; track++) if (trackId(data, track) === id) return track;
  throw new RangeError(`No track has the id ${quote(id)}.`);
}
