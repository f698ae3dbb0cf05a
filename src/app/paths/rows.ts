import type { FolderApi } from 'tweakpane';
import { FURTHEST, MOST_POINTS, type Path, type Point } from '../../curves/path.ts';
import { UP_AXIS, type UpAxis } from '../../io/preset.ts';
import { integer, number, toggle } from '../../model/params.ts';
import { addControl, type Control } from '../../panel/control.ts';
import { addButtons } from '../../panel/folder.ts';
import { downloadPath } from '../saved/downloads.ts';
import { clearPath, setUpAxis } from '../work/actions.ts';
import type { Workspace } from '../work/workspace.ts';
import type { Editor } from './editor.ts';

const POINT = integer({
  default: 0,
  min: 0,
  max: MOST_POINTS,
  slider: 'none',
  label: 'Selected point',
  hint: 'Its number along the path, or 0 for none',
});
const COORDINATE = number({ default: 0, min: -FURTHEST, max: FURTHEST, slider: 'none' });

/** The rows for the user's path, or for the built-in one on screen. Returns the function that brings them up to date. */
export function addPathRows(folder: FolderApi, workspace: Workspace, editor: Editor): () => void {
  const pointCount = (): number => editor.path?.points.length ?? 0;
  const controls = [
    addClosedRow(folder, editor),
    addControl(
      folder,
      'upAxis',
      {
        ...UP_AXIS,
        label: 'Up axis',
        hint: "The file's axis that points up. Change it if the path lies on its side",
      },
      {
        get: () => workspace.work.path?.upAxis ?? UP_AXIS.default,
        set: (axis) => setUpAxis(workspace, axis as UpAxis),
      },
    ),
    addControl(folder, 'editPoints', toggle({ default: false, label: 'Edit points' }), {
      get: () => editor.isOn,
      set: () => editor.toggle(),
    }),
  ];
  const pointNumber = addControl(folder, 'point', POINT, {
    get: () => (editor.selected ?? -1) + 1,
    set: (point) => editor.select(point === 0 ? undefined : Math.min(Number(point), pointCount()) - 1),
  });
  const coordinates = addCoordinateRows(folder, editor);
  const pointButtons = addButtons(folder, {
    'Add point': () => editor.add(),
    'Delete point': () => editor.delete(),
  });
  const [, clearButton] = addButtons(folder, {
    'Save path': () => downloadPath('midge-path', editor.path as Path),
    'Clear path': () => clearPath(workspace),
  });

  return () => {
    folder.hidden = !editor.path || editor.hasRules;
    clearButton.disabled = !workspace.work.path;
    pointNumber.setHidden(!editor.isOn);
    for (const coordinate of coordinates) coordinate.setHidden(!editor.selectedPoint);
    for (const pointButton of pointButtons) pointButton.disabled = !editor.selectedPoint;
    for (const control of [...controls, pointNumber, ...coordinates]) control.refresh();
  };
}

export function addClosedRow(folder: FolderApi, editor: Editor): Control {
  return addControl(folder, 'closed', toggle({ default: false, label: 'Closed loop' }), {
    get: () => editor.path?.closed ?? false,
    set: (closed) => editor.edit((path) => ({ ...path, closed: closed === true })),
  });
}

/** The selected point's X, Y and Z. */
export function addCoordinateRows(folder: FolderApi, editor: Editor): Control[] {
  return ['X', 'Y', 'Z'].map((label, axis) =>
    addControl(
      folder,
      `point${label}`,
      { ...COORDINATE, label: `Point ${label}` },
      {
        get: () => editor.selectedPoint?.[axis] ?? 0,
        set: (value) =>
          editor.selected !== undefined &&
          editor.movePoint(editor.selected, (point) => point.with(axis, Number(value)) as unknown as Point),
      },
    ),
  );
}
