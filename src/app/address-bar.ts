import type { Path } from '../curves/path.ts';
import type { Engine } from '../engine/engine.ts';
import { fitsInLink, writeLink } from './link.ts';
import { attempt, showNote } from './messages.ts';
import type { PathTools } from './paths/index.ts';
import type { PathStore } from './paths/store.ts';
import { captureState, userPath } from './state.ts';

/** Safari throws after 100 changes of address in 30 seconds. */
const INTERVAL_MS = 350;

export const TOO_BIG = 'This path is too big for a link. To share it, save the preset.';

export function linkTo(engine: Engine, showsUi: boolean): URL {
  return new URL(
    writeLink({ ...captureState(engine), showsUi, backend: engine.device.choice }),
    location.href,
  );
}

export function keepAddressCurrent(
  engine: Engine,
  showsUi: boolean,
  paths: PathTools,
  store: PathStore,
): void {
  /** The path that a reload would bring back. */
  let safe: Path | null = null;
  let isStoring = false;
  let resting: number | undefined;

  const write = async (): Promise<void> => {
    if (isStoring) return;
    clearTimeout(resting);
    resting = undefined;
    const { path } = paths;
    const link = linkTo(engine, showsUi);
    const isShown = path === userPath(engine);
    const needsStore = path !== null && !(isShown && fitsInLink(path));
    if (needsStore && path !== store.latest?.path) {
      const wasBig = store.latest && !fitsInLink(store.latest.path);
      if (!wasBig && !fitsInLink(path)) showNote(TOO_BIG);
      // The address waits, or a reload could ask for a path that is not there yet.
      isStoring = true;
      await attempt(() => store.put(path, paths.editor.originalOf(path)));
      isStoring = false;
      resting = window.setTimeout(write, INTERVAL_MS);
    }
    const name = needsStore ? store.latest?.name : undefined;
    if (name && isShown) link.search += `&kept=${name}`;
    if (name || !needsStore) safe = path;
    if (link.href === location.href) return;
    // A path that is only carried along is no part of what the link shows.
    history.replaceState({ ...history.state, carried: isShown ? undefined : name }, '', link);
    resting ??= window.setTimeout(write, INTERVAL_MS);
  };
  engine.on('change', () => resting ?? write());
  // The end of a drag is written at once, since a reload may be the very next thing.
  addEventListener('pointerup', write);
  addEventListener('keydown', ({ key }) => (key === 'F5' || key === 'Control' || key === 'Meta') && write());
  addEventListener('beforeunload', (event) => {
    if (paths.path && paths.path !== safe) event.preventDefault();
  });
  void write();
}
