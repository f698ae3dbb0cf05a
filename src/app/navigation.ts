import { isSceneName, SCENE, type SceneName, sharesPath } from '../links/catalogue.ts';
import { fitsInLink, type PageState } from '../links/link.ts';
import { mapValues } from '../model/map-values.ts';
import { type HistoryEntry, readEntry, rememberLatest } from './history-entry.ts';
import { keptFor, linkFor } from './kept-link.ts';
import { endTyping } from './keys.ts';
import { attempt, showError } from './messages.ts';
import { findShapes } from './saved/find-shapes.ts';
import { findTracks } from './saved/find-tracks.ts';
import type { Keepers } from './saved/keepers.ts';
import { lostPathError } from './saved/path-keeper.ts';
import { enterScene, type SceneTarget } from './work/actions.ts';
import { withPath } from './work/fitting.ts';
import { capturePreset } from './work/presets.ts';
import { listWithFiles, targetsIn, withoutTargets } from './work/shapes.ts';
import { rejoinTracks, tracksIn } from './work/tracks.ts';
import type { ClockState, Work } from './work/work.ts';
import type { WorkChange, Workspace } from './work/workspace.ts';

/** Safari throws after 100 changes of address in 30 seconds. */
const INTERVAL_MS = 350;

interface Snapshot {
  readonly state: PageState;
  readonly work: Work;
  readonly moment: ClockState;
}

/**
 * Keeps the address and the browser's history such that a reload brings back all the work. Each scene that is
 * visited and each file that is opened gets an entry. Back and Forward swap only what an opened file replaced,
 * so settings made since then stay.
 */
export class Navigation {
  private page: Snapshot;
  private hasChanged = true;
  /** While this timer runs, changes wait for it. */
  private cooldown?: number;
  /** While Back or Forward is being followed, the browser is at an entry that is not on screen yet. */
  private traversals = 0;

  constructor(
    private readonly workspace: Workspace,
    private readonly keepers: Keepers,
    private readonly showsUi: boolean,
  ) {
    this.page = this.capture();
  }

  keepCurrent(): void {
    this.workspace.on('change', (change) => this.follow(change));
    for (const keeper of Object.values(this.keepers)) keeper.on('stored', () => this.writeSoon());
    // The address is often copied just after a drag.
    addEventListener('pointerup', () => this.write());
    addEventListener('pagehide', () => rememberLatest(this.describePage()[0]));
    addEventListener('popstate', ({ state }) => this.traverse(state));
    this.write();
  }

  private capture(): Snapshot {
    const { engine, work, moment } = this.workspace;
    // A playing clock would change the address without end.
    const preset = { ...capturePreset(engine), playsFrom: undefined };
    return { state: { ...preset, backend: engine.device.choice, showsUi: this.showsUi }, work, moment };
  }

  private follow({ cause }: WorkChange): void {
    const page = this.capture();
    const isNewPlace = cause === 'opening' || page.state.scene !== this.page.state.scene;
    const getsEntry = isNewPlace && cause !== 'traversal';
    if (getsEntry) this.write();
    this.page = page;
    if (getsEntry) history.pushState(...this.describePage());
    this.writeSoon();
  }

  private writeSoon(): void {
    this.hasChanged = true;
    if (this.cooldown === undefined) this.write();
  }

  private write(): void {
    if (!this.hasChanged || this.traversals > 0) return;
    this.hasChanged = false;
    const [entry, , query] = this.describePage();
    history.replaceState(entry, '', query);
    rememberLatest(entry);
    clearTimeout(this.cooldown);
    this.cooldown = window.setTimeout(() => {
      this.cooldown = undefined;
      this.write();
    }, INTERVAL_MS);
  }

  private describePage(): [entry: HistoryEntry, unused: string, query: string] {
    const { state, work, moment } = this.page;
    const { path } = work;
    const data = tracksIn(work);
    const entry = {
      ...withoutTargets(rejoinTracks(work, null)),
      sceneName: state.scene.name,
      moment,
      path: path && this.keepers.paths.refer(path),
      tracks: data && this.keepers.tracks.refer(data),
      shapes: targetsIn(work) && this.keepers.shapes.refer(listWithFiles(work)),
    };
    // The address waits for the store, or it could name a path that is not there.
    const keptPath =
      path && sharesPath(state.scene) && !fitsInLink(path.path) && this.keepers.paths.storedAs(path);
    return [entry, '', linkFor(state, keptPath || keptFor(state, work, this.keepers))];
  }

  private async traverse(state: HistoryEntry | null): Promise<void> {
    this.traversals++;
    // What was being typed belongs to the place that is being left.
    endTyping();
    if (state?.scenes && isSceneName(state.sceneName))
      await attempt('file', () => enterScene(this.workspace, (work) => this.planReturn(work, state)));
    this.traversals--;
    this.writeSoon();
  }

  private async planReturn(work: Work, state: HistoryEntry): Promise<SceneTarget> {
    rememberLatest(this.describePage()[0]);
    const entry = readEntry(state) as HistoryEntry;
    const { pathOrigin } = entry;
    const scene = await this.workspace.loadScene(entry.sceneName as SceneName);
    const arrival = { scene, cause: 'traversal' } as const;
    const isReplaced = (name: string): boolean => entry.scenes[name].origin !== work.scenes[name].origin;
    const appearance =
      entry.appearance.origin === work.appearance.origin ? work.appearance : entry.appearance;
    const passesFile =
      pathOrigin !== work.pathOrigin || appearance !== work.appearance || SCENE.options.some(isReplaced);
    if (!passesFile) return { ...arrival, work };

    const path =
      pathOrigin === work.pathOrigin ? work.path : entry.path && (await this.keepers.paths.find(entry.path));
    const fittedWork = path === work.path ? work : withPath(work, path ?? null);
    let returned = entry;
    if (isReplaced('tracks')) returned = await findTracks(this.keepers.tracks, returned);
    if (isReplaced('shapes')) returned = await findShapes(this.keepers.shapes, returned);
    const restored = mapValues(returned.scenes, (settings, name) =>
      isReplaced(name) ? settings : fittedWork.scenes[name],
    );
    const next = { ...fittedWork, scenes: restored, appearance, speed: entry.speed, pathOrigin };
    if (entry.path && path === undefined) showError(lostPathError(entry.path), 'lost path');
    return { ...arrival, work: path === undefined ? withPath(next, null) : next, moment: entry.moment };
  }
}
