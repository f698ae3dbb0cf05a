import type { FolderApi } from 'tweakpane';
import type { Engine } from '../engine/engine.ts';
import { choice } from '../model/params.ts';
import type { Scene } from '../model/scene.ts';
import { addControl } from './control.ts';

/** Returns the function that brings the row up to date. With fewer than two scenes it is hidden. */
export function addScenePicker(
  pane: FolderApi,
  engine: Engine,
  scenes: readonly Scene[],
  show: (scene: Scene) => unknown,
): () => void {
  const names = scenes.map(({ name }) => name);
  const picker = addControl(pane, 'scene', choice(names, { default: '', label: 'Scene' }), {
    get: () => engine.scene.name,
    set: (name) => show(scenes[names.indexOf(String(name))]),
  });
  picker.setHidden(scenes.length < 2);
  return picker.refresh;
}
