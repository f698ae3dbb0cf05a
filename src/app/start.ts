import { createEngine } from '../engine/create-engine.ts';
import type { Engine } from '../engine/engine.ts';
import { type PageState, queryIn, readLink, type StressRequest } from '../links/link.ts';
import { defaultValues, parseValue, type Values } from '../model/params.ts';
import type { Tracks } from '../model/tracks.ts';
import { type HistoryEntry, takeStartingEntry, wasReloaded } from './history-entry.ts';
import { showError } from './messages.ts';
import { findLinkedTracks, findTracks } from './saved/find-tracks.ts';
import { lostPathError, type PathKeeper } from './saved/path-keeper.ts';
import { loadPath } from './saved/store.ts';
import type { TracksKeeper } from './saved/tracks-keeper.ts';
import { withPath, withPathInView } from './work/fitting.ts';
import { trackGestures } from './work/gesture.ts';
import { pathInPreset, restoreView } from './work/presets.ts';
import { BOUND_TO_DATA, TRACKS_SCENE } from './work/tracks.ts';
import { freshWork, newId, type UserPath, type Work } from './work/work.ts';
import { Workspace } from './work/workspace.ts';

interface Start {
  readonly workspace: Workspace;
  readonly showsUi: boolean;
  readonly stress?: StressRequest;
}

/** Shows what the address asks for. After a reload, the browser's history has the rest of the work. */
export async function start(
  view: HTMLElement,
  keeper: PathKeeper,
  tracksKeeper: TracksKeeper,
): Promise<Start> {
  const started = takeStartingEntry();
  const entry = started && (await findTracks(tracksKeeper, started));
  const { query, data, prepared } = await resolveLink(tracksKeeper, entry);
  const stored = await findStoredPath(keeper, query, entry).catch(
    (error) => void showError(error, 'lost path'),
  );
  const resumed = entry && resumeWork(entry, stored ?? null);
  // The tab's own settings for the scene can be newer than the address of this entry.
  const { state, stress, problems } = readLink(query, (scene) => ({
    ...(data && { params: { data } }),
    ...resumed?.scenes[scene.name],
    appearance: resumed?.appearance,
    path: resumed ? (stored?.path ?? null) : stored?.path,
  }));
  // The newest card comes first.
  for (const [i, problem] of problems.toReversed().entries()) showError(problem, `setting link ${i}`);

  const engine = await startEngine(view, state);
  // Only so that it is held until here.
  void prepared;
  restoreView(engine, state);
  const work = resumed ?? workFromLink(state, keeper, stored);
  return { workspace: new Workspace(engine, work, trackGestures()), showsUi: state.showsUi, stress };
}

/** The link's query, and the tracks that it names. They are prepared, or checking the link would block the page. */
async function resolveLink(
  keeper: TracksKeeper,
  entry?: HistoryEntry,
): Promise<{ query: string; data?: Tracks; prepared?: unknown }> {
  const query = queryIn(location);
  const keys = new URLSearchParams(query);
  if (keys.get('scene') !== TRACKS_SCENE.name) return { query };
  if (entry) return { query, prepared: await prepareTracks(entry.scenes.tracks.params) };
  const kept = keys.get('kept');
  const data = kept ? await findLinkedTracks(keeper, kept) : undefined;
  keys.delete('kept');
  // The sample has no use for settings that were chosen for other data.
  if (kept && !data) for (const name of [...BOUND_TO_DATA, 'camera']) keys.delete(name);
  const linked = Object.entries(TRACKS_SCENE.params).filter(([name]) => keys.has(name));
  const params = { ...defaultValues(TRACKS_SCENE.params), data: data ?? null };
  for (const [name, param] of linked) {
    try {
      Object.assign(params, { [name]: parseValue(name, param, keys.get(name) as string) });
    } catch {
      // Reading the link says what is wrong with it.
    }
  }
  return { query: `?${keys}`, data, prepared: await prepareTracks(params) };
}

/** Reading the link says what is wrong with them, if anything is. */
async function prepareTracks(params: Values): Promise<unknown> {
  return TRACKS_SCENE.prepare?.(params).catch(() => {});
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
