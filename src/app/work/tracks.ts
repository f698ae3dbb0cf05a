// The user's tracks are the parameter `data` of one scene, so undo and scene switches treat them as any setting.
import type { Values } from '../../model/params.ts';
import type { Tracks } from '../../model/tracks.ts';
import { type Settings, withPending, withScene } from './work.ts';

/** The settings that make sense only for the data that they were chosen for. */
export const BOUND_TO_DATA = ['selected', 'follow', 'colourBy', 'filterBy', 'filter', 'maxGap', 'up'];

export function tracksIn({ scenes }: Settings): Tracks | null {
  return (scenes.tracks.params.data as Tracks | undefined) ?? null;
}

/** The work with other data, or with the sample. */
export function withTracks<Whole extends Settings>(
  work: Whole,
  data: Tracks | null,
  changes?: Values,
): Whole {
  const unbound = Object.entries(work.scenes.tracks.params).filter(([name]) => !BOUND_TO_DATA.includes(name));
  return withPending(work, 'tracks', { params: { ...Object.fromEntries(unbound), ...changes, data } });
}

/** Puts the data back into settings that were stored apart from it. */
export function rejoinTracks<Whole extends Settings>(settings: Whole, data: Tracks | null): Whole {
  return withScene(settings, 'tracks', { params: { ...settings.scenes.tracks.params, data } });
}

/** Roughly. A text counts as one reference. */
export function bytesInTracks({ times, columns = {} }: Tracks): number {
  return 8 * times.length * (4 + Object.keys(columns).length);
}
