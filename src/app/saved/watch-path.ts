import { showNote } from '../messages.ts';
import { riddenScale } from '../work/fitting.ts';
import type { Workspace } from '../work/workspace.ts';
import { downloadPath } from './downloads.ts';
import { guardStorage } from './guard-storage.ts';
import type { PathKeeper } from './path-keeper.ts';

/** Keeps each version of the user's path, and speaks up whenever one leaves the screen or is at risk. */
export function watchPath(
  workspace: Workspace,
  keeper: PathKeeper,
  view: HTMLElement,
  showMyWork: () => void,
): void {
  // A drag may yet be taken back, so only its end is kept.
  let isDragging = false;
  const keep = (): void => {
    const { work } = workspace;
    if (work.path && !isDragging) keeper.keep(work.path, riddenScale(work));
  };
  for (const type of ['pointerdown', 'pointerup', 'pointercancel']) {
    const follow = ({ target }: Event): void => {
      isDragging = type === 'pointerdown' && view.contains(target as Node);
      keep();
    };
    addEventListener(type, follow, { capture: true });
  }
  keep();

  workspace.on('change', ({ before, cause }) => {
    keep();
    const isSetAside = !workspace.work.path && (cause === undefined || cause === 'opening');
    if (!isSetAside || !before.path || !keeper.knows(before.path)) return;
    showNote(
      `Your path ${keeper.storedAs(before.path) ? 'is in My work' : 'was set aside'}. Undo brings it back.`,
      'path',
    );
  });
  guardStorage(keeper, 'Your path', {
    keep,
    showMyWork,
    download() {
      for (const { name, path } of keeper.waiting) downloadPath(name, path);
    },
  });
}
