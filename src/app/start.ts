import { createEngine } from '../engine/create-engine.ts';
import type { Engine } from '../engine/engine.ts';
import { type PageState, queryIn, readLink, type StressRequest, sceneNameIn } from '../links/link.ts';
import type { Scene } from '../model/scene.ts';
import { type HistoryEntry, takeStartingEntry, wasReloaded } from './history-entry.ts';
import { showError } from './messages.ts';
import { findShapes } from './saved/find-shapes.ts';
import { findTracks } from './saved/find-tracks.ts';
import type { Keepers } from './saved/keepers.ts';
import { lostPathError, type PathKeeper } from './saved/path-keeper.ts';
import { loadPath } from './saved/store.ts';
import { loadPageScene, moduleFor } from './scene-modules.ts';
import { withRunning } from './work/code.ts';
import { completed } from './work/complete.ts';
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
  const entry = takeStartingEntry();
  const keys = new URLSearchParams(queryIn(location));
  const scene = await loadPageScene(sceneNameIn(`?${keys}`));
  const resumed = entry && (await resumeWork(entry, scene, keepers));
  // The tab's own settings for the scene can be newer than the address of this entry.
  const settings = resumed?.scenes[scene.name];
  const link = await moduleFor(scene)?.resolveLink?.(keys, keepers, settings?.params);
  const kept = resumed
    ? undefined
    : await findLinkedPath(keepers.paths, keys.get('kept')).catch(showLostPath);
  const { state, stress, problems } = readLink(`?${keys}`, () => ({
    params: link?.params,
    ...settings,
    appearance: resumed?.appearance,
    path: resumed ? (resumed.path?.path ?? null) : kept?.path,
  }));
  // The newest card comes first.
  for (const [i, problem] of problems.toReversed().entries()) showError(problem, `setting link ${i}`);

  const engine = await startEngine(view, state);
  restoreView(engine, state);
  const work = resumed ?? workFromLink(state, keepers.paths, kept);
  const workspace = new Workspace(engine, work, trackGestures(), loadPageScene);
  return { workspace, showsUi: state.showsUi, stress };
}

async function resumeWork(entry: HistoryEntry, scene: Scene, keepers: Keepers): Promise<Work> {
  const found = await findShapes(keepers.shapes, await findTracks(keepers.tracks, entry));
  const path = (await findResumedPath(keepers.paths, entry).catch(showLostPath)) ?? null;
  const { scenes, appearance, speed, pathOrigin } = found;
  const work = { scenes, appearance, speed, pathOrigin, path };
  const report = (problem: Error): void => showError(problem, `stored ${problem.message}`);
  return completed(entry.path && !path ? withPath(work, null) : work, scene, report);
}

function workFromLink(state: PageState, keeper: PathKeeper, kept?: UserPath): Work {
  const linked = pathInPreset(state, 'Path from a link');
  const path = kept ?? (linked && keeper.borrow(linked));
  return path ? withPathInView(freshWork(newId()), path, state.scene.name) : freshWork(newId());
}

async function findResumedPath(keeper: PathKeeper, { path }: HistoryEntry): Promise<UserPath | undefined> {
  if (!path) return undefined;
  const found = await keeper.find(path, wasReloaded());
  if (!found) throw lostPathError(path);
  return found;
}

async function findLinkedPath(keeper: PathKeeper, entryId: string | null): Promise<UserPath | undefined> {
  if (!entryId) return undefined;
  const found = await loadPath(entryId);
  if (!found)
    throw new Error(
      "This link's path was too big to travel in it, and is not in this browser. Ask for its preset.",
    );
  return keeper.borrow(found, entryId);
}

function showLostPath(error: unknown): undefined {
  showError(error, 'lost path');
}

async function startEngine(view: HTMLElement, state: PageState): Promise<Engine> {
  const { scene, params, look, background, backend } = state;
  const options = { scene, params: withRunning(scene, params), look, background, controls: 'full' } as const;
  try {
    return await createEngine(view, { ...options, backend });
  } catch (error) {
    if (backend === 'auto') throw error;
    showError(error, 'setting backend');
    return createEngine(view, options);
  }
}
