import type { FolderApi } from 'tweakpane';
import { stoodUp } from '../../curves/edits.ts';
import { checkPath, type Path } from '../../curves/path.ts';
import type { Engine } from '../../engine/engine.ts';
import { pathToCsv } from '../../io/paths/csv.ts';
import { choice, toggle } from '../../model/params.ts';
import { addButtons, addControl } from '../../panel/control.ts';
import { download } from '../../panel/download.ts';
import { userPath } from '../state.ts';
import type { PathTools } from './index.ts';

/** The rows for a scene's path. Returns the function that brings them up to date. */
export function addPathRows(folder: FolderApi, engine: Engine, { editor, history }: PathTools): () => void {
  const current = (): Path => engine.route?.path as Path;
  const { turned } = editor;
  // The browser keeps this state with the address, through a reload.
  if (window.history.state?.isTurned && engine.route) turned.add(current());
  const controls = [
    addControl(folder, 'edit points', toggle({ default: false }), {
      get: () => editor.isOn,
      set: () => editor.toggle(),
    }),
    addControl(folder, 'closed', toggle({ default: false }), {
      get: () => engine.route?.path.closed ?? false,
      set: (closed) => editor.change({ ...current(), closed: closed === true }),
    }),
    addControl(
      folder,
      'up axis',
      choice(['Y', 'Z'], { default: 'Y', hint: 'Choose Z if the path lies on its side' }),
      {
        get: () => (turned.has(current()) ? 'Z' : 'Y'),
        set(axis) {
          const path = checkPath(stoodUp(current(), axis === 'Z' ? 'Z' : 'Y'));
          if (axis === 'Z') turned.add(path);
          return engine.set({ path });
        },
      },
    ),
  ];
  addButtons(folder, { 'Add point': () => editor.add(), 'Delete point': () => editor.delete() });
  addButtons(folder, { Undo: () => history.undo(), Redo: () => history.redo() });
  addButtons(folder, {
    'Save path': () => download('midge-path.csv', new Blob([pathToCsv(current())], { type: 'text/csv' })),
    'Clear path': () =>
      userPath(engine) && engine.set({ path: null, ...('scale' in engine.params && { scale: 1 }) }),
  });

  const refresh = (): void => {
    folder.hidden = !engine.route;
    const isTurned = turned.has(current());
    if (isTurned !== Boolean(window.history.state?.isTurned))
      window.history.replaceState({ ...window.history.state, isTurned }, '');
    for (const control of controls) control.refresh();
  };
  editor.addEventListener('toggle', refresh);
  return refresh;
}
