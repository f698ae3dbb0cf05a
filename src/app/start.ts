import { createEngine } from '../engine/create-engine.ts';
import type { Engine } from '../engine/engine.ts';
import { quote } from '../model/params.ts';
import { type HistoryEntry, readEntry } from './history-entry.ts';
import { type PageState, readLink, type StressRequest } from './link.ts';
import { showError } from './messages.ts';
import type { PathKeeper } from './saved/path-keeper.ts';
import { loadPath } from './saved/store.ts';
import { withPath, withPathInView } from './work/fitting.ts';
import { trackGestures } from './work/gesture.ts';
import { pathInPreset, restoreView } from './work/presets.ts';
import { freshWork, newId, takesPath, type UserPath, type Work } from './work/work.ts';
import { Workspace } from './work/workspace.ts';

interface Start {
  readonly workspace: Workspace;
  readonly showsUi: boolean;
  readonly stress?: StressRequest;
}

/** Shows what the address asks for. After a reload, the browser's history has the rest of the work. */
export async function start(view: HTMLElement, keeper: PathKeeper): Promise<Start> {
  const entry = readEntry(history.state);
  const stored = await findStoredPath(keeper, entry).catch((error) => void showError(error, 'file lost'));
  const { state, stress, problems } = readLink(location.search, stored?.path);
  for (const [i, problem] of problems.entries()) showError(problem, `setting link ${i}`);

  const engine = await startEngine(view, state);
  restoreView(engine, state);

  const linked = pathInPreset(state, 'Path from a link');
  const isRefused = takesPath(state.scene) && !linked;
  const path = isRefused ? null : (stored ?? (linked && keeper.borrow(linked)) ?? null);
  return {
    workspace: new Workspace(engine, startingWork(state, path, entry), trackGestures()),
    showsUi: state.showsUi,
    stress,
  };
}

function startingWork({ scene }: PageState, path: UserPath | null, entry?: HistoryEntry): Work {
  if (!entry) return path ? withPathInView(freshWork(newId()), path, scene) : freshWork(newId());
  const work = { scenes: entry.scenes, speed: entry.speed, pathOrigin: entry.pathOrigin, path };
  return entry.path && !path ? withPath(work, null) : work;
}

async function findStoredPath(keeper: PathKeeper, entry?: HistoryEntry): Promise<UserPath | undefined> {
  if (entry?.path) {
    const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const found = await keeper.find(entry.path, navigation?.type === 'reload');
    if (!found) throw new Error(`The path ${quote(entry.path.name)} is no longer in My work.`);
    return found;
  }
  const kept = new URLSearchParams(location.search).get('kept');
  if (!kept) return undefined;
  const found = await loadPath(kept);
  if (!found)
    throw new Error(
      "This link's path was too big to travel in it, and is not in this browser. Ask for its preset.",
    );
  return keeper.borrow(found, kept);
}

async function startEngine(view: HTMLElement, { scene, params, backend }: PageState): Promise<Engine> {
  try {
    return await createEngine(view, { scene, params, backend, controls: 'full' });
  } catch (error) {
    if (backend === 'auto') throw error;
    showError(error, 'setting backend');
    return createEngine(view, { scene, params, controls: 'full' });
  }
}
