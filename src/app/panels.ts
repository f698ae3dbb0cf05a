// The Settings and Export tabs, from the rows of the library's panel.
import type { Pane } from 'tweakpane';
import { SCENE, scenes } from '../links/catalogue.ts';
import { element } from '../panel/dom.ts';
import { ExportRows } from '../panel/export.ts';
import { addButtons, addFolder } from '../panel/folder.ts';
import { addLook } from '../panel/look.ts';
import { onOutcome } from '../panel/outcome.ts';
import { addParams, type SetParams } from '../panel/params.ts';
import { addPerformance } from '../panel/performance.ts';
import { addScenePicker } from '../panel/scene-picker.ts';
import { StyledPane } from '../panel/styled-pane.ts';
import { coaster } from '../scenes/index.ts';
import { clearMessages, showError } from './messages.ts';
import type { FileActions } from './open-files.ts';
import type { Editor } from './paths/editor.ts';
import { addPathRows } from './paths/rows.ts';
import { downloadShown } from './saved/downloads.ts';
import type { Keepers } from './saved/keepers.ts';
import type { Sidebar } from './sidebar.ts';
import { showExportJobs } from './status/export-job.ts';
import { resetScene, switchScene } from './work/actions.ts';
import { editList } from './work/shape-actions.ts';
import { isWords, listIn, SHAPES_SCENE } from './work/shapes.ts';
import type { Workspace } from './work/workspace.ts';
import './panels.css';

export interface PanelActions extends FileActions {
  stressTest(): unknown;
}

export function addSettingsTab(
  sidebar: Sidebar,
  workspace: Workspace,
  keepers: Keepers,
  editor: Editor,
  actions: PanelActions,
): void {
  const { engine } = workspace;
  const { container, pane } = createPane('panel');
  const offered = SCENE.options.map((name) => scenes[name]);
  const refreshers = [addScenePicker(pane, engine, offered, (scene) => switchScene(workspace, scene))];
  addButtons(pane, {
    'Open file': actions.pickFile,
    'Save preset': () => downloadShown(workspace, keepers),
    Reset: () => resetScene(workspace),
  });
  const set: SetParams = (changes, options) =>
    // Words among files are shapes already, and are made again in the new font.
    engine.scene === SHAPES_SCENE && 'font' in changes
      ? editList(workspace, (list) => list, { changes })
      : workspace.set(changes, Object.keys(changes).join(), options);
  // The words have the strip above the picture, and keep their font among files.
  const overrule = (name: string): boolean | undefined =>
    engine.scene === SHAPES_SCENE
      ? { text: false, font: listIn(workspace.work).some(isWords) }[name]
      : undefined;
  refreshers.push(addParams(pane, engine, pane.children.length, set, overrule));
  const pathFolder = addFolder(pane, { title: 'Path' });
  refreshers.push(addPathRows(pathFolder, workspace, editor));
  const sourceButtons = addButtons(pathFolder, {
    Columns: () => actions.showPreview('path'),
    'Watch as a track': () => actions.switchReading('path'),
  });
  refreshers.push(() => {
    for (const button of sourceButtons) button.disabled = !workspace.work.path?.source;
  });
  // The coaster's sea covers any background.
  refreshers.push(addLook(pane, engine, workspace, () => engine.scene !== coaster));
  const performance = addFolder(pane, { title: 'Performance' });
  addButtons(performance, { 'Stress test': actions.stressTest });
  refreshers.push(addPerformance(performance, engine, new AbortController().signal));

  const refresh = (): void => {
    for (const refresher of refreshers) refresher();
  };
  workspace.on('change', refresh);
  editor.on('change', refresh);
  refresh();
  sidebar.add('Settings', container);
}

export function addExportTab(sidebar: Sidebar, workspace: Workspace): void {
  const { container, pane } = createPane('export');
  const rows = new ExportRows(pane, workspace.engine, showExportJobs());
  workspace.on('change', () => rows.refresh());
  sidebar.add('Export', container, (isOpen) => rows.setOpen(isOpen));
}

function createPane(id: string): { container: HTMLElement; pane: Pane } {
  const container = element('div', { id });
  const pane = new StyledPane({ container });
  onOutcome(pane.element, ({ row, hasFailed, error }) =>
    hasFailed ? showError(error, `setting ${row}`) : clearMessages(`setting ${row}`),
  );
  return { container, pane };
}
