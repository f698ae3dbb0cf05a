import { type Preset, presetToJson } from '../../io/preset.ts';
import type { Progress } from '../../io/progress.ts';
import type { TargetSource } from '../../io/saved-file/shapes.ts';
import type { TrackSet } from '../../io/saved-file/tracks.ts';
import { loadedScenes } from '../../links/catalogue.ts';
import { quote } from '../../model/params.ts';
import { download } from '../../panel/download.ts';
import { runLongJob } from '../long-job.ts';
import { clearMessages } from '../messages.ts';
import { clearPath, clearTracks, openPath, openPreset, switchScene } from '../work/actions.ts';
import { codeInPreset } from '../work/code.ts';
import { captureAll, joinPath, loadPreset } from '../work/presets.ts';
import { listWithFiles } from '../work/shapes.ts';
import { tracksIn } from '../work/tracks.ts';
import { newId, type UserPath } from '../work/work.ts';
import type { Workspace } from '../work/workspace.ts';
import { downloadCode, downloadPath, downloadPreset } from './downloads.ts';
import type { Keepers } from './keepers.ts';
import { amendEntry, deleteEntry, type Entry, loadEntry, loadPath, loadTargets, putEntry } from './store.ts';
import { pathThumbnail, viewThumbnail } from './thumbnails.ts';

interface Loaded {
  readonly preset?: Preset;
  readonly path?: UserPath;
  readonly tracks?: TrackSet;
  readonly targets?: readonly TargetSource[];
  readonly isCodeApproved?: boolean;
}

/** What the user can do with the entries of My work. */
export class MyWork {
  constructor(
    private readonly workspace: Workspace,
    private readonly keepers: Keepers,
  ) {}

  /** What a save holds beside its preset and its path. */
  private get data(): Pick<Loaded, 'tracks' | 'targets'> {
    const { work } = this.workspace;
    const tracks = tracksIn(work);
    return {
      tracks: tracks ? this.keepers.tracks.describe(tracks) : undefined,
      targets: this.keepers.shapes.sourcesOf(listWithFiles(work)),
    };
  }

  async save(name: string): Promise<void> {
    const { workspace, data } = this;
    const { engine } = workspace;
    const { path } = workspace.work;
    const preset = captureAll(workspace);
    const source = codeInPreset(preset);
    const isCodeApproved = source !== undefined && !this.keepers.code.trust.reasonToWait(source);
    const entry = { id: newId(), name, savedAt: Date.now(), preset: presetToJson(preset), isCodeApproved };
    // A lost GPU has no picture to give, which must not stop the save.
    const thumbnail = await viewThumbnail(engine).catch(() => undefined);
    await putEntry({ ...entry, thumbnail, shapeCount: data.targets?.length }, { path, ...data });
    // Otherwise the browser may clear the store when the disk runs low.
    void navigator.storage?.persist();
  }

  /** What `save` would have stored, as a file. */
  downloadAll(name: string): Promise<void> {
    const { workspace } = this;
    return downloadPreset(name, joinPath(captureAll(workspace), workspace.work.path), this.data);
  }

  async open(entry: Entry): Promise<void> {
    await runLongJob('opening', `Opening ${quote(entry.name)}.`, async (progress) => {
      if (entry.fileBytes) return this.openShape(entry, progress.signal);
      const { preset, path, targets, isCodeApproved } = await this.load(entry, progress);
      const source = preset && codeInPreset(preset);
      if (source !== undefined) this.keepers.code.borrow(source, entry);
      if (source !== undefined && isCodeApproved) this.keepers.code.trust.approve(source);
      if (path) this.keepers.paths.borrow(path, entry.id);
      await (preset
        ? openPreset(
            this.workspace,
            await this.keepers.shapes.join(preset, targets, progress.signal),
            path,
            progress.signal,
          )
        : openPath(this.workspace, path as UserPath, entry.scale));
    });
  }

  async export(entry: Entry): Promise<void> {
    const text = `Loading ${quote(entry.name)} from My work.`;
    const { preset, path, tracks, targets } =
      (await runLongJob('saving', text, (progress) => this.load(entry, progress))) ?? {};
    if (preset && entry.lineCount) downloadCode(entry.name, String(preset.params.source));
    else if (preset) await downloadPreset(entry.name, joinPath(preset, path), { tracks, targets });
    else if (path) downloadPath(entry.name, path.path);
    else if (targets?.[0] instanceof File) download(targets[0].name, targets[0]);
  }

  async rename(entry: Entry, name: string): Promise<void> {
    await amendEntry(entry, { name });
    this.keepers.tracks.rename(entry.id, name);
  }

  /** Whether deleting this entry takes its path, its tracks or its shape off the screen. */
  isInUse({ id, preset, isTracks, fileBytes }: Entry): boolean {
    const { work } = this.workspace;
    const data = tracksIn(work);
    if (fileBytes) return this.placeOf(id) >= 0;
    if (isTracks) return data !== null && this.keepers.tracks.refer(data).entryId === id;
    return !preset && work.path !== null && this.keepers.paths.storedAs(work.path) === id;
  }

  async delete(entry: Entry): Promise<void> {
    const isInUse = this.isInUse(entry);
    if (isInUse) await this.close(entry);
    // First, or a write that is waiting could bring the entry back.
    for (const keeper of Object.values(this.keepers)) keeper.forget(entry.id);
    await deleteEntry(entry.id);
    // The note that says where they went is no longer true.
    if (isInUse && !entry.fileBytes) clearMessages(entry.isTracks ? 'note tracks' : 'note path');
  }

  /** Gives a picture to a path that release 0.1.0 kept without one. */
  async illustrate(entry: Entry): Promise<void> {
    const { path } = (await this.load(entry)).path as UserPath;
    await amendEntry(entry, { thumbnail: pathThumbnail(path), pointCount: path.points.length });
  }

  private async close({ id, isTracks, fileBytes }: Entry): Promise<void> {
    const { workspace, keepers } = this;
    if (!fileBytes) return isTracks ? clearTracks(workspace) : clearPath(workspace);
    const { editList } = await import('../shapes/actions.ts');
    return editList(workspace, (list) => list.filter((item) => keepers.shapes.entryOf(item) !== id));
  }

  private placeOf(entryId: string): number {
    return listWithFiles(this.workspace.work).findIndex(
      (item) => this.keepers.shapes.entryOf(item) === entryId,
    );
  }

  /** Adds it to the list, or shows it if it is there. */
  private async openShape({ id, name }: Entry, signal: AbortSignal): Promise<void> {
    const { workspace } = this;
    const { addShapes, showPlace } = await import('../shapes/actions.ts');
    if (this.placeOf(id) >= 0) {
      await switchScene(workspace, 'shapes');
      if (workspace.engine.scene === loadedScenes.shapes) await showPlace(workspace, this.placeOf(id));
      return;
    }
    const shape = await this.keepers.shapes.find(id);
    if (!shape) throw deletedError(name);
    await addShapes(workspace, [shape], signal);
  }

  private async load(listed: Entry, progress?: Progress): Promise<Loaded> {
    // The settings of tracks change while they are listed.
    const entry = (await loadEntry(listed.id)) ?? listed;
    const path = await loadPath(entry.id);
    const data = entry.trackCount ? await this.keepers.tracks.find(entry.id, progress) : undefined;
    const targets = await loadTargets(entry.id);
    const needsTargets = entry.fileBytes ?? entry.shapeCount;
    const needsPath = !(entry.preset || needsTargets) || entry.pointCount !== undefined;
    if ((needsPath && !path) || (entry.trackCount && !data) || (needsTargets && !targets))
      throw deletedError(entry.name);
    const preset = entry.preset ? await loadPreset(entry.preset, data) : undefined;
    const { isCodeApproved } = entry;
    return { preset, path, targets, isCodeApproved, tracks: data && this.keepers.tracks.describe(data) };
  }
}

function deletedError(name: string): Error {
  return new Error(`${quote(name)} was deleted in another tab.`);
}
