import { mapValues } from '../io/preset.ts';
import { quote } from '../model/params.ts';
import { scenes } from './catalogue.ts';
import { type HistoryEntry, readEntry } from './history-entry.ts';
import { fitsInLink, type PageState, writeLink } from './link.ts';
import { attempt, showError } from './messages.ts';
import type { PathKeeper, PathReference } from './saved/path-keeper.ts';
import { withPath } from './work/fitting.ts';
import { capturePreset } from './work/presets.ts';
import { type SceneWork, takesPath, type Work } from './work/work.ts';
import type { Target, WorkChange, Workspace } from './work/workspace.ts';

/** Safari throws after 100 changes of address in 30 seconds. */
const INTERVAL_MS = 350;
/** Keys that a reload often begins with. */
const RELOAD_KEYS = ['F5', 'Control', 'Meta'];

interface Page {
  readonly state: PageState;
  readonly work: Work;
}

/**
 * Keeps the address and the browser's history such that a reload brings back all the work. Each scene that is
 * visited and each file that is opened gets an entry. Back and Forward swap only what an opened file replaced,
 * so settings made since then stay.
 */
export class Navigation {
  private page: Page;
  private hasChanged = true;
  /** While this timer runs, changes wait for it. */
  private cooldown?: number;
  /** While Back or Forward is being followed, the browser is at an entry that is not on screen yet. */
  private traversals = 0;
  /** The last that each origin was, which can be newer than any entry that the user comes back to. */
  private readonly latestScenes = new Map<string, SceneWork>();
  private readonly latestPaths = new Map<string, PathReference | null>();

  constructor(
    private readonly workspace: Workspace,
    private readonly keeper: PathKeeper,
    private readonly showsUi: boolean,
  ) {
    this.page = this.capture();
  }

  keepCurrent(): void {
    this.workspace.on('change', (change) => this.follow(change));
    this.keeper.on('stored', () => this.writeSoon());
    // The end of a drag is written at once, since a reload may be the very next thing.
    for (const type of ['pointerup', 'beforeunload']) addEventListener(type, () => this.write());
    addEventListener('keydown', ({ key }) => RELOAD_KEYS.includes(key) && this.write());
    addEventListener('popstate', ({ state }) => this.traverse(readEntry(state)));
    this.write();
  }

  private capture(): Page {
    const { engine, work } = this.workspace;
    // A playing clock would change the address without end.
    const preset = { ...capturePreset(engine), playsFrom: undefined };
    return { state: { ...preset, backend: engine.device.choice, showsUi: this.showsUi }, work };
  }

  private follow({ before, cause }: WorkChange): void {
    const page = this.capture();
    for (const [name, scene] of Object.entries(before.scenes))
      this.latestScenes.set(`${name} ${scene.origin}`, scene);
    if (before.pathOrigin !== page.work.pathOrigin)
      this.latestPaths.set(before.pathOrigin, before.path && this.keeper.refer(before.path));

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
    history.replaceState(...this.describePage());
    clearTimeout(this.cooldown);
    this.cooldown = window.setTimeout(() => {
      this.cooldown = undefined;
      this.write();
    }, INTERVAL_MS);
  }

  private describePage(): Parameters<History['pushState']> {
    const { state, work } = this.page;
    const { path } = work;
    const entry: HistoryEntry = {
      ...work,
      sceneName: state.scene.name,
      path: path && this.keeper.refer(path),
    };
    // The address waits for the store, or it could name a path that is not there.
    const kept = path && takesPath(state.scene) && !fitsInLink(path.path) && this.keeper.storedAs(path);
    return [entry, '', writeLink(state) + (kept ? `&kept=${kept}` : '')];
  }

  private async traverse(entry?: HistoryEntry): Promise<void> {
    this.traversals++;
    if (entry) await attempt('file', () => this.workspace.update((work) => this.planReturn(work, entry)));
    this.traversals--;
    this.writeSoon();
  }

  private async planReturn(work: Work, entry: HistoryEntry): Promise<Target> {
    let next = work;
    if (entry.pathOrigin !== work.pathOrigin) {
      const { pathOrigin } = entry;
      const reference = this.latestPaths.has(pathOrigin) ? this.latestPaths.get(pathOrigin) : entry.path;
      const path = reference ? await this.keeper.find(reference) : null;
      if (path === undefined)
        showError(`The path ${quote(reference?.name)} is no longer in My work.`, 'file lost');
      next = { ...withPath(work, path ?? null), pathOrigin };
    }
    const restored = mapValues(entry.scenes, (scene, name) =>
      scene.origin === work.scenes[name].origin
        ? next.scenes[name]
        : (this.latestScenes.get(`${name} ${scene.origin}`) ?? scene),
    );
    return { work: { ...next, scenes: restored }, scene: scenes[entry.sceneName], cause: 'traversal' };
  }
}
