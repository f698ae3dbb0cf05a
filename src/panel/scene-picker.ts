import type { FolderApi } from 'tweakpane';
import type { Engine } from '../engine/engine.ts';
import { choice } from '../model/params.ts';
import { addControl } from './control.ts';

/** Returns the function that brings the row up to date. With fewer than two scenes it is hidden. */
export function addScenePicker<Name extends string>(
  pane: FolderApi,
  engine: Engine,
  names: readonly Name[],
  show: (name: Name) => unknown,
): () => void {
  // While a scene loads, the menu already names it. Otherwise the scene on screen could not be picked to stay there.
  let picked: { name: Name } | undefined;
  const picker = addControl(pane, 'scene', choice<string>(names, { default: '', label: 'Scene' }), {
    get: () => picked?.name ?? engine.scene.name,
    async set(name) {
      const pick = { name: name as Name };
      picked = pick;
      try {
        await show(pick.name);
      } finally {
        if (picked === pick) picked = undefined;
      }
    },
  });
  picker.setHidden(names.length < 2);
  return picker.refresh;
}
