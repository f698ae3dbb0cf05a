import type { Path } from '../curves/path.ts';
import type { Engine } from '../engine/engine.ts';
import { fitsInLink, writeLink } from './link.ts';
import { attempt, showNote } from './messages.ts';
import type { PathTools } from './paths/index.ts';
import { newShelfName, shelve } from './paths/shelf.ts';
import { pathOf, stateOf } from './state.ts';

/** Safari throws after 100 changes of address in 30 seconds. */
const INTERVAL_MS = 350;

export const TOO_BIG = 'This path is too big for a link. To share it, save the preset.';

export function linkTo(engine: Engine, showsUi: boolean): URL {
  return new URL(writeLink({ ...stateOf(engine), showsUi, backend: engine.device.choice }), location.href);
}

/** `kept` is the path that the page was opened with from this browser's shelf, if any. */
export function keepAddressCurrent(
  engine: Engine,
  showsUi: boolean,
  paths: PathTools,
  kept?: { name: string; path: Path },
): void {
  // A path and its edits share a name of this page's own, so that a second tab cannot overwrite them.
  const ownNames = new WeakMap<Path, string>();
  /** The last path that the link could not hold. It has no name if it could not be stored. */
  let shelved: { name?: string; path: Path } | undefined = kept;
  /** The path that a reload would bring back. */
  let safe: Path | null = null;
  let isStoring = false;
  let resting: number | undefined;

  const store = async (path: Path): Promise<void> => {
    if (!fitsInLink(path) && (!shelved || fitsInLink(shelved.path))) showNote(TOO_BIG);
    const original = paths.editor.originalOf(path);
    const name = ownNames.get(original) ?? newShelfName();
    ownNames.set(original, name);
    shelved = { path };
    await shelve(name, path);
    shelved = { path, name };
  };
  const write = async (): Promise<void> => {
    if (isStoring) return;
    clearTimeout(resting);
    resting = undefined;
    const { path } = paths;
    const link = linkTo(engine, showsUi);
    const isShown = path === pathOf(engine);
    const needsShelf = path !== null && !(isShown && fitsInLink(path));
    if (needsShelf && path !== shelved?.path) {
      // The address waits, or a reload could ask for a path that is not there yet.
      isStoring = true;
      await attempt(() => store(path));
      isStoring = false;
      resting = window.setTimeout(write, INTERVAL_MS);
    }
    const name = needsShelf ? shelved?.name : undefined;
    if (name && isShown) link.search += `&kept=${name}`;
    if (name || !needsShelf) safe = path;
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
