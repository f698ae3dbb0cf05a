import { download } from '../../panel/download.ts';
import { targetsIn } from '../work/shapes.ts';
import type { Workspace } from '../work/workspace.ts';
import { guardStorage } from './guard-storage.ts';
import type { ShapesKeeper } from './shapes-keeper.ts';

/** Keeps each file that is in the list of shapes, and speaks up when one is at risk. */
export function watchShapes(workspace: Workspace, keeper: ShapesKeeper, showMyWork: () => void): void {
  const keep = (): void => keeper.keep(targetsIn(workspace.work) ?? []);
  workspace.on('change', ({ before }) => targetsIn(before) !== targetsIn(workspace.work) && keep());
  guardStorage(keeper, "Your shape's file", {
    keep,
    showMyWork,
    download() {
      for (const file of keeper.waiting) download(file.name, file);
    },
  });
}
