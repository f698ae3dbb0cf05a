import { Gallery } from './gallery/index.ts';
import { createCaption, createHeader } from './header.ts';
import { addExportTab, addSettingsTab, type PanelPage } from './panels.ts';
import { MyWorkList } from './saved/list.ts';
import { followTelemetry } from './status/follow-telemetry.ts';
import { createResolutionLabel } from './status/resolution.ts';
import { createTimeline } from './timeline/index.ts';

/** Puts round the picture all that `ui=0` leaves out. */
export function showInterface(page: PanelPage, isFirstScreen: boolean): void {
  const { view, workspace, keepers, sidebar } = page;
  const { engine } = workspace;
  const main = view.closest('main') as HTMLElement;
  const gallery = new Gallery(workspace, sidebar, isFirstScreen);
  if (isFirstScreen) view.append(gallery.welcome);
  document.body.prepend(createHeader(workspace, keepers, gallery.button));
  view.append(createResolutionLabel(engine));
  main.prepend(createCaption(workspace));
  main.append(followTelemetry(engine), gallery.element, createTimeline(engine));
  main.after(sidebar.buttons);

  addSettingsTab(page);
  addExportTab(sidebar, workspace);
  const myWork = new MyWorkList(workspace, keepers, () => sidebar.open('My work'), page.showPreview);
  sidebar.add('My work', myWork.element, (isOpen) => isOpen && myWork.refresh());
}
