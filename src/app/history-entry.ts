// What the page keeps in each entry of the browser's history: the work that the address leaves out.
import { mapValues } from '../io/preset.ts';
import { checkOrbit } from '../model/orbit.ts';
import { applyChanges } from '../model/scene.ts';
import { scenes } from './catalogue.ts';
import type { PathReference } from './saved/path-keeper.ts';
import { freshWork, newId, type SceneWork, type Settings } from './work/work.ts';

export interface HistoryEntry extends Settings {
  readonly sceneName: string;
  readonly path: PathReference | null;
}

/** Another release may have written it. A scene that no longer reads starts afresh. */
export function readEntry(state: Partial<HistoryEntry> | null): HistoryEntry | undefined {
  if (!state?.scenes || !state.sceneName || !Object.hasOwn(scenes, state.sceneName)) return undefined;
  const readScene = (fresh: SceneWork, name: string): SceneWork => {
    try {
      const { params, orbit, origin } = state.scenes?.[name] ?? fresh;
      return { params: applyChanges(scenes[name], fresh.params, params), orbit: checkOrbit(orbit), origin };
    } catch {
      return fresh;
    }
  };
  return { ...(state as HistoryEntry), scenes: mapValues(freshWork(newId()).scenes, readScene) };
}
