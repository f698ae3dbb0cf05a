import type { BladeApi, ButtonApi, FolderApi, FolderParams } from 'tweakpane';
import { attemptFrom } from './outcome.ts';

export function addFolder(parent: FolderApi, options: FolderParams): FolderApi {
  return nameFolder(parent.addFolder(options));
}

/** For a row or a folder. After `dispose` alone, Tweakpane's parent would hold on to it for good. */
export function removeRow(parent: FolderApi, row: BladeApi): void {
  parent.remove(row);
  row.dispose();
}

/** Gives a folder or a pane the name, role and state that Tweakpane leaves out. */
export function nameFolder<Folder extends FolderApi>(folder: Folder): Folder {
  const heading = folder.element.querySelector('button') as HTMLButtonElement;
  Object.assign(folder.element, { role: 'group', ariaLabel: folder.title });
  heading.ariaExpanded = String(folder.expanded);
  folder.on('fold', ({ expanded }) => {
    heading.ariaExpanded = String(expanded);
  });
  // One that opens at the foot of a scrolling panel would otherwise seem to do nothing.
  folder.element.addEventListener('transitionend', ({ target, propertyName }) => {
    const hasOpened =
      folder.expanded && propertyName === 'height' && target === folder.element.lastElementChild;
    if (hasOpened) folder.element.scrollIntoView({ block: 'nearest' });
  });
  return folder;
}

/** A row of buttons side by side. */
export function addButtons(folder: FolderApi, actions: Record<string, () => unknown>): ButtonApi[] {
  return Object.entries(actions).map(([title, act], _, all) => {
    const button = folder.addButton({ title }).on('click', () => attemptFrom(folder.element, title, act));
    button.element.style.cssText = `display:inline-flex;box-sizing:border-box;width:${100 / all.length}%`;
    return button;
  });
}
