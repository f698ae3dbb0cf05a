// What the spline lab adds to the page.
import type { FolderApi } from 'tweakpane';
import type { Path } from '../../curves/path.ts';
import type { Values } from '../../model/params.ts';
import { addButtons } from '../../panel/folder.ts';
import { showOverlay } from '../../panel/overlay.ts';
import { figureIn } from '../../scenes/spline/figure.ts';
import { showNote } from '../messages.ts';
import { addClosedRow, addCoordinateRows } from '../paths/rows.ts';
import { downloadPath } from '../saved/downloads.ts';
import type { Page, SceneInterface } from '../scene-interface.ts';
import { COMPACT } from '../sidebar.ts';
import { createBar } from './bar.ts';
import { noteSetAside, showExample } from './open.ts';
import { labRules } from './rules.ts';

export function createInterface(page: Page): SceneInterface {
  const { workspace, editor, showsUi } = page;
  const { engine } = workspace;
  const rules = labRules(workspace);
  let hideOverlay: (() => void) | undefined;
  // A small screen has no room for the caption that says so.
  if (showsUi && COMPACT.matches) showNote('Drag a point to move it.');

  workspace.on('change', ({ before, cause }) => {
    const [was, is] = [before, workspace.work].map(({ scenes }) => scenes.spline.params);
    const isSetAside = was.path && is.path === null;
    if (isSetAside && (cause === undefined || cause === 'opening')) noteSetAside();
    if (editor.hasRules && was.example !== is.example) editor.select(undefined);
  });

  return {
    above: showsUi ? createBar(workspace, editor) : undefined,
    setShown(isShown) {
      editor.setRules(isShown ? rules : undefined);
      hideOverlay?.();
      hideOverlay = isShown ? showOverlay(engine) : undefined;
    },
    ready: async () => engine.details.overlay?.(),
    // The Preset row picks the built-in points too.
    showsRow: (name) => (name === 'example' ? false : undefined),
    setParams: (changes) => ('example' in changes ? showExample(workspace, changes) : undefined),
    keptOnReset: ({ path, space }): Values => (path ? { path, space } : {}),
    addRows: (folder) => addRows(folder, page),
  };
}

function addRows(folder: FolderApi, { workspace, editor }: Page): () => void {
  const closed = addClosedRow(folder, editor);
  const coordinates = addCoordinateRows(folder, editor);
  addButtons(folder, { 'Save points': () => downloadPath('midge-spline', editor.path as Path) });
  return () => {
    const axes = figureIn(workspace.engine.details)?.space === 'plane' ? 2 : 3;
    for (const [axis, row] of coordinates.entries()) row.setHidden(!editor.selectedPoint || axis >= axes);
    for (const row of [closed, ...coordinates]) row.refresh();
  };
}
