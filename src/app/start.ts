import { createEngine } from '../engine/create-engine.ts';
import type { Engine } from '../engine/engine.ts';
import { type PageState, queryIn, readLink, type StressRequest } from '../links/link.ts';
import { type HistoryEntry, takeStartingEntry, wasReloaded } from './history-entry.ts';
import { showError } from './messages.ts';
import { findShapes } from './saved/find-shapes.ts';
import { findTracks } from './saved/find-tracks.ts';
import type { Keepers } from './saved/keepers.ts';
import { lostPathError, type PathKeeper } from './saved/path-keeper.ts';
import { loadPath } from './saved/store.ts';
import type { ResolvedLink } from './start-link.ts';
import { resolveShapesLink } from './start-shapes.ts';
import { resolveTracksLink } from './start-tracks.ts';
import { withPath, withPathInView } from './work/fitting.ts';
import { trackGestures } from './work/gesture.ts';
import { pathInPreset, restoreView } from './work/presets.ts';
import { freshWork, newId, type UserPath, type Work } from './work/work.ts';
import { Workspace } from './work/workspace.ts';

interface Start {
  readonly workspace: Workspace;
  readonly showsUi: boolean;
  readonly stress?: StressRequest;
}

/** Shows what the address asks for. After a reload, the browser's history has the rest of the work. */
export async function start(view: HTMLElement, keepers: Keepers): Promise<Start> {
  const started = takeStartingEntry();
  const entry = started && (await findShapes(keepers.shapes, await findTracks(keepers.tracks, started)));
  const link = await resolveLink(queryIn(location), keepers, entry);
  const stored = await findStoredPath(keepers.paths, link.query, entry).catch(
    (error) => void showError(error, 'lost path'),
  );
  const resumed = entry && resumeWork(entry, stored ?? null);
  // The tab's own settings for the scene can be newer than the address of this entry.
  const { state, stress, problems } = readLink(link.query, (scene) => ({
    params: link.params,
    ...resumed?.scenes[scene.name],
    appearance: resumed?.appearance,
    path: resumed ? (stored?.path ?? null) : stored?.path,
  }));
  // The newest card comes first.
  for (const [i, problem] of problems.toReversed().entries()) showError(problem, `setting link ${i}`);

  const engine = await startEngine(view, state);
  restoreView(engine, state);
  const work = resumed ?? workFromLink(state, keepers.paths, stored);
  return { workspace: new Workspace(engine, work, trackGestures()), showsUi: state.showsUi, stress };
}

async function resolveLink(query: string, keepers: Keepers, entry?: HistoryEntry): Promise<ResolvedLink> {
  const keys = new URLSearchParams(query);
  if (keys.get('scene') === 'tracks') return resolveTracksLink(keys, keepers.tracks, entry);
  if (keys.get('scene') === 'shapes') return resolveShapesLink(keys, keepers.shapes, entry);
  return { query };
}

function resumeWork(entry: HistoryEntry, path: UserPath | null): Work {
  const { scenes, appearance, speed, pathOrigin } = entry;
  const work = { scenes, appearance, speed, pathOrigin, path };
  return entry.path && !path ? withPath(work, null) : work;
}

function workFromLink(state: PageState, keeper: PathKeeper, kept?: UserPath): Work {
  const linked = pathInPreset(state, 'Path from a link');
  const path = kept ?? (linked && keeper.borrow(linked));
  return path ? withPathInView(freshWork(newId()), path, state.scene) : freshWork(newId());
}

async function findStoredPath(
  keeper: PathKeeper,
  query: string,
  entry?: HistoryEntry,
): Promise<UserPath | undefined> {
  if (entry) {
    if (!entry.path) return undefined;
    const found = await keeper.find(entry.path, wasReloaded());
    if (!found) throw lostPathError(entry.path);
    return found;
  }
  const kept = new URLSearchParams(query).get('kept');
  if (!kept) return undefined;
  const found = await loadPath(kept);
  if (!found)
    throw new Error(
      "This link's path was too big to travel in it, and is not in this browser. Ask for its preset.",
    );
  return keeper.borrow(found, kept);
}

async function startEngine(view: HTMLElement, state: PageState): Promise<Engine> {
  const { scene, params, look, background, backend } = state;
  const options = { scene, params, look, background, controls: 'full' } as const;
  try {
    return await createEngine(view, { ...options, backend });
  } catch (error) {
    if (backend === 'auto') throw error;
    showError(error, 'setting backend');
    return createEngine(view, options);
  }
}
