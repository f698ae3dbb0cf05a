import type { Path } from '../curves/path.ts';
import type { Engine } from '../engine/engine.ts';
import { fitsInLink, writeLink } from './link.ts';
import { attempt, showNote } from './messages.ts';
import type { PathTools } from './paths/index.ts';
import type { PathStore } from './paths/store.ts';
import { captureState, userPath } from './state.ts';

/** Safari throws after 100 changes of address in 30 seconds. */
const INTERVAL_MS = 350;
/** Keys that a reload often begins with. */
const RELOAD_KEYS = ['F5', 'Control', 'Meta'];

export const TOO_BIG = 'This path is too big for a link. To share it, save the preset.';

export function linkTo(engine: Engine, showsUi: boolean): URL {
  return new URL(
    writeLink({ ...captureState(engine), showsUi, backend: engine.device.choice }),
    location.href,
  );
}

/** Keeps the address such that a reload brings back what is on screen, and the user's path. */
export class AddressBar {
  /** The path that a reload would bring back. */
  private safePath: Path | null = null;
  private isStoring = false;
  /** While this timer runs, changes wait for it. */
  private cooldown?: number;

  constructor(
    private readonly engine: Engine,
    private readonly showsUi: boolean,
    private readonly paths: PathTools,
    private readonly store: PathStore,
  ) {}

  keepCurrent(): void {
    this.engine.on('change', () => {
      if (this.cooldown === undefined) void this.update();
    });
    // The end of a drag is written at once, since a reload may be the very next thing.
    addEventListener('pointerup', () => this.update());
    addEventListener('keydown', ({ key }) => {
      if (RELOAD_KEYS.includes(key)) void this.update();
    });
    addEventListener('beforeunload', (event) => {
      const { path } = this.paths;
      if (path && path !== this.safePath) event.preventDefault();
    });
    void this.update();
  }

  private async update(): Promise<void> {
    if (this.isStoring) return;
    clearTimeout(this.cooldown);
    this.cooldown = undefined;

    const { path } = this.paths;
    const link = linkTo(this.engine, this.showsUi);
    const isShown = path === userPath(this.engine);
    if (path === null || (isShown && fitsInLink(path))) {
      this.safePath = path;
      this.write(link);
      return;
    }

    // The address waits for the store, or a reload could ask for a path that is not there yet.
    if (path !== this.store.latest?.path) await this.storePath(path);
    const name = this.store.latest?.name;
    if (name) this.safePath = path;
    if (name && isShown) link.search += `&kept=${name}`;
    this.write(link, isShown ? undefined : name);
  }

  private async storePath(path: Path): Promise<void> {
    const { store } = this;
    const hasBeenTold = store.latest && !fitsInLink(store.latest.path);
    if (!hasBeenTold && !fitsInLink(path)) showNote(TOO_BIG);
    this.isStoring = true;
    await attempt(() => store.put(path, this.paths.editor.findOriginal(path)));
    this.isStoring = false;
    // Changes may have come in the meantime.
    this.startCooldown();
  }

  /** `carried` names a stored path that this scene does not show, and so is no part of its link. */
  private write(link: URL, carried?: string): void {
    if (link.href === location.href) return;
    history.replaceState({ ...history.state, carried }, '', link);
    this.startCooldown();
  }

  private startCooldown(): void {
    this.cooldown ??= window.setTimeout(() => this.update(), INTERVAL_MS);
  }
}
