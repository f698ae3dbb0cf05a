import { Gallery } from './gallery/index.ts';
import { createCaption, createHeader } from './header.ts';
import { addExportTab, addSettingsTab, type PanelActions } from './panels.ts';
import type { Editor } from './paths/editor.ts';
import { downloadShown } from './saved/downloads.ts';
import type { Keepers } from './saved/keepers.ts';
import { MyWorkList } from './saved/list.ts';
import { followShapes } from './shapes/follow-shapes.ts';
import type { Sidebar } from './sidebar.ts';
import { followTelemetry } from './status/follow-telemetry.ts';
import { createResolutionLabel } from './status/resolution.ts';
import { createTimeline } from './timeline/index.ts';
import { createTracksBar } from './tracks/open/bar.ts';
import type { Workspace } from './work/workspace.ts';

export interface Page extends PanelActions {
  readonly view: HTMLElement;
  readonly workspace: Workspace;
  readonly keepers: Keepers;
  readonly editor: Editor;
  readonly sidebar: Sidebar;
  readonly isFirstScreen: boolean;
}

/** Puts round the picture all that `ui=0` leaves out. */
export function showInterface(page: Page): void {
  const { view, workspace, keepers, editor, sidebar } = page;
  const { engine } = workspace;
  const gallery = new Gallery(workspace, sidebar, page.isFirstScreen);
  if (page.isFirstScreen) view.append(gallery.welcome);
  document.body.prepend(createHeader(workspace, keepers, gallery.button));
  view.append(createResolutionLabel(engine));
  const shapesBar = followShapes(workspace, { ...page, saveFile: () => downloadShown(workspace, keepers) });
  view.before(createCaption(workspace), createTracksBar(workspace, keepers, page), shapesBar);
  view.after(followTelemetry(engine), gallery.element, createTimeline(engine));
  view.parentElement?.after(sidebar.buttons);

  addSettingsTab(sidebar, workspace, keepers, editor, page);
  addExportTab(sidebar, workspace);
  const myWork = new MyWorkList(workspace, keepers, () => sidebar.open('My work'), page.showPreview);
  sidebar.add('My work', myWork.element, (isOpen) => isOpen && myWork.refresh());
}
