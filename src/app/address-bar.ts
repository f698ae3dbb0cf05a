import { isSame, type Path, type Point } from '../curves/path.ts';
import type { Engine } from '../engine/engine.ts';
import { fitsInLink, writeLink } from './link.ts';
import { attempt, showNote } from './messages.ts';
import { shelve } from './paths/shelf.ts';
import { pathOf, stateOf } from './state.ts';

/** Safari throws after 100 changes of address in 30 seconds. */
const INTERVAL_MS = 350;

export const TOO_BIG = 'This path is too big for a link. To share it, save the preset.';

export function linkTo(engine: Engine, showsUi: boolean): URL {
  return new URL(writeLink({ ...stateOf(engine), showsUi, backend: engine.device.choice }), location.href);
}

/** An edit leaves at least one end alone. */
function isEditOf({ points }: Path, edited: Path): boolean {
  return [0, -1].some((end) => isSame(points.at(end) as Point, edited.points.at(end) as Point));
}

/** `kept` is the path that the page was opened with from this browser's shelf, if any. */
export function keepAddressCurrent(
  engine: Engine,
  showsUi: boolean,
  kept?: { name: string; path: Path },
): void {
  // Each path has a name of this page's own for its edits, so that a second tab cannot overwrite them.
  let ownName: string | undefined;
  let shelved = kept;
  let resting: number | undefined;
  const write = (): void => {
    const path = pathOf(engine);
    const link = linkTo(engine, showsUi);
    let hasChanged = false;
    if (path && !fitsInLink(path)) {
      hasChanged = path !== shelved?.path;
      if (!shelved) showNote(TOO_BIG);
      if (hasChanged) {
        const name = (shelved && isEditOf(shelved.path, path) && ownName) || Date.now().toString(36);
        ownName = name;
        shelved = { name, path };
        void attempt(() => shelve(name, path));
      }
      link.search += `&kept=${shelved?.name}`;
    }
    clearTimeout(resting);
    resting = undefined;
    if (link.href === location.href && !hasChanged) return;
    history.replaceState(history.state, '', link);
    resting = window.setTimeout(write, INTERVAL_MS);
  };
  engine.on('change', () => resting ?? write());
  // The end of a drag is written at once, since a reload may be the very next thing.
  addEventListener('pointerup', write);
  addEventListener('keydown', ({ key }) => (key === 'F5' || key === 'Control' || key === 'Meta') && write());
  write();
}
