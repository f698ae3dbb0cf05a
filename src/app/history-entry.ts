// What the page keeps in each entry of the browser's history: the work that the address leaves out.
import { parsePageColour } from '../engine/css-colour.ts';
import { checkAppearance, DEFAULT_APPEARANCE } from '../io/appearance.ts';
import { mapValues } from '../model/map-values.ts';
import type { PathReference } from './saved/path-keeper.ts';
import type { ListReference } from './saved/shapes-keeper.ts';
import type { TracksReference } from './saved/tracks-keeper.ts';
import { recall, remember } from './web-storage.ts';
import {
  type AppearanceWork,
  type ClockState,
  freshWork,
  newId,
  type SceneWork,
  type Settings,
  withoutSharedPath,
} from './work/work.ts';

const TAB = 'sessionStorage';
const CURRENT = 'current entry';

export interface HistoryEntry extends Settings {
  readonly sceneName: string;
  readonly moment: ClockState;
  readonly path: PathReference | null;
  /** Where the tracks are in My work. The parameter `data` in `scenes` is left null. */
  readonly tracks?: TracksReference | null;
  /** The list of shapes, if it has files. The parameter `targets` in `scenes` is left null. */
  readonly shapes?: ListReference | null;
}

/**
 * Many entries share a scene's settings, the look, the path, the tracks or the shapes, and only the current entry can be
 * written. So the tab also keeps the latest of each, by its origin.
 */
export function rememberLatest(entry: HistoryEntry): void {
  for (const [name, scene] of Object.entries(entry.scenes)) remember(TAB, `${name} ${scene.origin}`, scene);
  remember(TAB, `look ${entry.appearance.origin}`, entry.appearance);
  remember(TAB, `path ${entry.pathOrigin}`, entry.path);
  remember(TAB, `data ${entry.scenes.tracks.origin}`, entry.tracks);
  remember(TAB, `list ${entry.scenes.shapes.origin}`, entry.shapes);
  remember(TAB, CURRENT, entry);
}

export function wasReloaded(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'reload';
}

/** The entry that this page starts from. The tab keeps a copy, since `history.state` is lost if the address changes during a reload. */
export function takeStartingEntry(): HistoryEntry | undefined {
  const remembered = wasReloaded() ? recall(TAB, CURRENT, null) : null;
  // Cleared at once. If this page fails to start and is reloaded, the copy would be that of an earlier page.
  remember(TAB, CURRENT, null);
  return readEntry(remembered ?? history.state);
}

/** An entry with the tab's latest values. Another release may have written it, so each scene's settings are checked when it is shown. */
export function readEntry(state: HistoryEntry | null): HistoryEntry | undefined {
  if (!state?.scenes) return undefined;
  const readScene = (fresh: SceneWork, name: string): SceneWork => {
    try {
      const { params, orbit, origin } = recall(
        TAB,
        `${name} ${state.scenes[name].origin}`,
        state.scenes[name],
      );
      return { params: withoutSharedPath(name, params), orbit, origin, isPending: true };
    } catch {
      return fresh;
    }
  };
  return {
    ...state,
    scenes: mapValues(freshWork(newId()).scenes, readScene),
    appearance: readAppearance(state.appearance),
    path: recall(TAB, `path ${state.pathOrigin}`, state.path),
    tracks: recall(TAB, `data ${state.scenes.tracks?.origin}`, state.tracks),
    shapes: recall(TAB, `list ${state.scenes.shapes?.origin}`, state.shapes),
  };
}

/** Entries from before there was a look have none. They share one origin, so a look that is set in one holds in all. */
function readAppearance(stored: AppearanceWork = { ...DEFAULT_APPEARANCE, origin: 'none' }): AppearanceWork {
  const { origin } = stored;
  try {
    return { ...checkAppearance(recall(TAB, `look ${origin}`, stored), parsePageColour), origin };
  } catch {
    return { ...DEFAULT_APPEARANCE, origin };
  }
}
