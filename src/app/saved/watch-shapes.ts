import { download } from '../../panel/download.ts';
import { showNote } from '../messages.ts';
import { listWithFiles, targetsIn } from '../work/shapes.ts';
import type { Workspace } from '../work/workspace.ts';
import { guardStorage } from './guard-storage.ts';
import type { ShapesKeeper } from './shapes-keeper.ts';

/** Keeps each file that is in the list of shapes, and speaks up when one is set aside or at risk. */
export function watchShapes(workspace: Workspace, keeper: ShapesKeeper, showMyWork: () => void): void {
  const keep = (): void => keeper.keep(targetsIn(workspace.work) ?? []);
  workspace.on('change', ({ before, cause }) => {
    if (targetsIn(before) === targetsIn(workspace.work)) return;
    keep();
    const list = listWithFiles(workspace.work);
    const isReplaced = listWithFiles(before).some((item) => keeper.entryOf(item) && !list.includes(item));
    if (cause === 'opening' && isReplaced && !keeper.hasWaiting)
      showNote("Your shapes' files are in My work. Undo brings the list back.", 'shapes');
  });
  guardStorage(keeper, "Your shape's file", {
    keep,
    showMyWork,
    download() {
      for (const file of keeper.waiting) download(file.name, file);
    },
  });
}
