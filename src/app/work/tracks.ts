// The user's tracks are the parameter `data` of one scene, so undo and scene switches treat them as any setting.
import { defaultValues, type Values } from '../../model/params.ts';
import type { Scene } from '../../model/scene.ts';
import type { Tracks } from '../../model/tracks.ts';
import { tracks } from '../../scenes/index.ts';
import { homeSettings, type Settings, withScene } from './work.ts';

export const TRACKS_SCENE: Scene = tracks;

/** The settings that make sense only for the data that they were chosen for. */
export const BOUND_TO_DATA = ['selected', 'follow', 'colourBy', 'filterBy', 'filter', 'maxGap', 'up'];

export function tracksIn({ scenes }: Settings): Tracks | null {
  return scenes.tracks.params.data as Tracks | null;
}

/** The scene's parameters for other data, or for the sample. */
export function paramsForTracks(work: Settings, data: Tracks | null, changes: Values = {}): Values {
  const defaults = defaultValues(TRACKS_SCENE.params);
  const unbound = Object.fromEntries(BOUND_TO_DATA.map((name) => [name, defaults[name]]));
  return { ...work.scenes.tracks.params, ...unbound, ...changes, data };
}

/** Finding the camera's home measures the data, so the scene should have prepared it. */
export function withTracks<Whole extends Settings>(
  work: Whole,
  data: Tracks | null,
  changes?: Values,
): Whole {
  return withScene(work, TRACKS_SCENE, homeSettings(TRACKS_SCENE, paramsForTracks(work, data, changes)));
}

/** Puts the data back into settings that were stored apart from it. */
export function rejoinTracks<Whole extends Settings>(settings: Whole, data: Tracks | null): Whole {
  return withScene(settings, TRACKS_SCENE, { params: { ...settings.scenes.tracks.params, data } });
}

/** Roughly. A text counts as one reference. */
export function bytesInTracks({ times, columns = {} }: Tracks): number {
  return 8 * times.length * (4 + Object.keys(columns).length);
}
