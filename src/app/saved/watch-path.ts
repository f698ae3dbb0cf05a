import { quote } from '../../model/params.ts';
import { clearMessages, showNote } from '../messages.ts';
import type { Workspace } from '../work/workspace.ts';
import { downloadPath } from './my-work.ts';
import type { PathKeeper } from './path-keeper.ts';
import { askAboutStorage } from './storage-failure.ts';

/** Keeps each version of the user's path, and speaks up whenever one leaves the screen or is at risk. */
export function watchPath(workspace: Workspace, keeper: PathKeeper, showMyWork: () => void): void {
  const keep = (): void => {
    if (workspace.work.path) keeper.keep(workspace.work.path);
  };
  keep();
  workspace.on('change', ({ before, cause }) => {
    keep();
    const isSetAside = before.path && !workspace.work.path && (cause === undefined || cause === 'opening');
    if (!isSetAside) return;
    const place = keeper.refer(before.path).entryId ? 'is in My work' : 'was set aside';
    showNote(`Your path ${quote(before.path.name)} ${place}. Undo brings it back.`, 'path');
  });
  keeper.on('stored', () => keeper.waiting.length > 0 || clearMessages('storage Your path'));
  keeper.on('failure', (error) =>
    askAboutStorage(error, 'Your path', {
      showMyWork,
      download() {
        for (const { name, path } of keeper.waiting) downloadPath(name, path);
      },
      retry: () => keeper.write(),
    }),
  );
  addEventListener('beforeunload', (event) => keeper.waiting.length > 0 && event.preventDefault());
}
