// The Settings and Export tabs, from the rows of the library's panel.
import type { Pane } from 'tweakpane';
import { loadedScenes, SCENE } from '../links/catalogue.ts';
import { element } from '../panel/dom.ts';
import { ExportRows } from '../panel/export.ts';
import { addButtons, addFolder } from '../panel/folder.ts';
import { addLook } from '../panel/look.ts';
import { onOutcome } from '../panel/outcome.ts';
import { addParams, type SetParams } from '../panel/params.ts';
import { addPerformance } from '../panel/performance.ts';
import { addScenePicker } from '../panel/scene-picker.ts';
import { StyledPane } from '../panel/styled-pane.ts';
import { clearMessages, showError } from './messages.ts';
import { addPathRows } from './paths/rows.ts';
import { downloadShown } from './saved/downloads.ts';
import type { Page, SceneInterface } from './scene-interface.ts';
import type { Sidebar } from './sidebar.ts';
import { showExportJobs } from './status/export-job.ts';
import { resetScene, switchScene } from './work/actions.ts';
import type { Workspace } from './work/workspace.ts';
import './panels.css';

export interface PanelPage extends Page {
  /** That of the scene on screen. */
  sceneInterface(): SceneInterface;
  stressTest(): unknown;
}

export function addSettingsTab(page: PanelPage): void {
  const { workspace, keepers, editor, sidebar, sceneInterface } = page;
  const { engine } = workspace;
  const { container, pane } = createPane('panel');
  const refreshers = [addScenePicker(pane, engine, SCENE.options, (name) => switchScene(workspace, name))];
  addButtons(pane, {
    'Open file': page.pickFile,
    'Save preset': () => downloadShown(workspace, keepers),
    Reset: () => resetScene(workspace, (params) => sceneInterface().keptOnReset?.(params) ?? {}),
  });
  const set: SetParams = (changes, options) =>
    sceneInterface().setParams?.(changes) ?? workspace.set(changes, Object.keys(changes).join(), options);
  refreshers.push(addParams(pane, engine, pane.children.length, set, sceneInterface));
  const pathFolder = addFolder(pane, { title: 'Path' });
  refreshers.push(addPathRows(pathFolder, workspace, editor));
  const sourceButtons = addButtons(pathFolder, {
    Columns: () => page.showPreview('path'),
    'Watch as a track': () => page.switchReading('path'),
  });
  refreshers.push(() => {
    for (const button of sourceButtons) button.disabled = !workspace.work.path?.source;
  });
  // The coaster's sea covers any background.
  refreshers.push(addLook(pane, engine, workspace, () => engine.scene !== loadedScenes.coaster));
  const performance = addFolder(pane, { title: 'Performance' });
  addButtons(performance, { 'Stress test': page.stressTest });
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
  container.append(element('a', { href: 'docs/export.html', target: '_blank' }, 'About the formats'));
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
