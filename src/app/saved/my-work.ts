import { parsePageColour } from '../../engine/css-colour.ts';
import { pathToCsv } from '../../io/paths/csv.ts';
import { type Preset, presetFromJson, presetToJson } from '../../io/preset.ts';
import { scenes } from '../../links/catalogue.ts';
import { quote } from '../../model/params.ts';
import { download } from '../../panel/download.ts';
import { clearPath, openPath, openPreset } from '../work/actions.ts';
import { captureAll, joinPath } from '../work/presets.ts';
import { newId, type UserPath } from '../work/work.ts';
import type { Workspace } from '../work/workspace.ts';
import type { PathKeeper } from './path-keeper.ts';
import { amendEntry, deleteEntry, type Entry, loadPath, putEntry } from './store.ts';
import { pathThumbnail, viewThumbnail } from './thumbnails.ts';

/** What the user can do with the entries of My work. */
export class MyWork {
  constructor(
    private readonly workspace: Workspace,
    private readonly keeper: PathKeeper,
  ) {}

  async save(name: string): Promise<void> {
    const { workspace } = this;
    const { engine } = workspace;
    const { path } = workspace.work;
    const entry = { id: newId(), name, savedAt: Date.now(), preset: presetToJson(captureAll(workspace)) };
    // A lost GPU has no picture to give, which must not stop the save.
    const thumbnail = await viewThumbnail(engine).catch(() => undefined);
    await putEntry({ ...entry, thumbnail }, path);
    // Otherwise the browser may clear the store when the disk runs low.
    void navigator.storage?.persist();
  }

  async open(entry: Entry): Promise<void> {
    const { preset, path } = await load(entry);
    if (path) this.keeper.borrow(path, entry.id);
    await (preset
      ? openPreset(this.workspace, preset, path)
      : openPath(this.workspace, path as UserPath, entry.scale));
  }

  async export(entry: Entry): Promise<void> {
    const { preset, path } = await load(entry);
    if (preset) downloadPreset(entry.name, joinPath(preset, path));
    else downloadPath(entry.name, (path as UserPath).path);
  }

  /** Whether deleting this entry takes the path off the screen. */
  isOpenPath({ id, preset }: Entry): boolean {
    const { path } = this.workspace.work;
    return !preset && path !== null && this.keeper.storedAs(path) === id;
  }

  async delete(entry: Entry): Promise<void> {
    if (this.isOpenPath(entry)) await clearPath(this.workspace);
    // First, or a write that is waiting could bring the entry back.
    this.keeper.forget(entry.id);
    await deleteEntry(entry.id);
  }

  /** Gives a picture to a path that release 0.1.0 kept without one. */
  async illustrate(entry: Entry): Promise<void> {
    const { path } = (await load(entry)).path as UserPath;
    await amendEntry(entry, { thumbnail: pathThumbnail(path), pointCount: path.points.length });
  }
}

export function downloadPreset(name: string, preset: Preset): void {
  download(fileName(name, 'json'), new Blob([presetToJson(preset)], { type: 'application/json' }));
}

export function downloadPath(name: string, path: UserPath['path']): void {
  download(fileName(name, 'csv'), new Blob([pathToCsv(path)], { type: 'text/csv' }));
}

function fileName(name: string, extension: string): string {
  return name.toLowerCase().endsWith(`.${extension}`) ? name : `${name}.${extension}`;
}

async function load(entry: Entry): Promise<{ preset?: Preset; path?: UserPath }> {
  const path = await loadPath(entry.id);
  const needsPath = !entry.preset || entry.pointCount !== undefined;
  if (needsPath && !path) throw new Error(`${quote(entry.name)} was deleted in another tab.`);
  return { preset: entry.preset ? presetFromJson(entry.preset, scenes, parsePageColour) : undefined, path };
}
