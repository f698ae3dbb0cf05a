import type { Path } from '../curves/path.ts';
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

/** `kept` is the path that the page was opened with from this browser's shelf, if any. */
export function keepAddressCurrent(
  engine: Engine,
  showsUi: boolean,
  kept?: { name: string; path: Path },
): void {
  // Edits go under a name of this page's own, so that a second tab cannot overwrite them.
  const ownName = Date.now().toString(36);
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
        shelved = { name: ownName, path };
        void attempt(() => shelve(ownName, path));
      }
      link.search += `&kept=${shelved?.name}`;
    }
    clearTimeout(resting);
    resting = undefined;
    if (link.href === location.href && !hasChanged) return;
    history.replaceState(null, '', link);
    resting = window.setTimeout(write, INTERVAL_MS);
  };
  engine.on('change', () => resting ?? write());
  // The end of a drag is written at once, since a reload may be the very next thing.
  addEventListener('pointerup', write);
  addEventListener('keydown', ({ key }) => (key === 'F5' || key === 'Control' || key === 'Meta') && write());
  write();
}
