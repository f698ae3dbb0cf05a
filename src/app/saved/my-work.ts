import { parsePageColour } from '../../engine/css-colour.ts';
import { type Preset, presetFromJson, presetToJson } from '../../io/preset.ts';
import type { TrackSet } from '../../io/saved-tracks/file.ts';
import type { Progress } from '../../io/saved-tracks/pack.ts';
import { scenes } from '../../links/catalogue.ts';
import { quote } from '../../model/params.ts';
import { runLongJob } from '../long-job.ts';
import { clearMessages } from '../messages.ts';
import { clearPath, clearTracks, openPath, openPreset } from '../work/actions.ts';
import { captureAll, joinPath } from '../work/presets.ts';
import { tracksIn } from '../work/tracks.ts';
import { newId, type UserPath } from '../work/work.ts';
import type { Workspace } from '../work/workspace.ts';
import { downloadPath, downloadPreset } from './downloads.ts';
import type { PathKeeper } from './path-keeper.ts';
import { amendEntry, deleteEntry, type Entry, loadEntry, loadPath, putEntry } from './store.ts';
import { pathThumbnail, viewThumbnail } from './thumbnails.ts';
import type { TracksKeeper } from './tracks-keeper.ts';

interface Loaded {
  readonly preset?: Preset;
  readonly path?: UserPath;
  readonly tracks?: TrackSet;
}

/** What the user can do with the entries of My work. */
export class MyWork {
  constructor(
    private readonly workspace: Workspace,
    private readonly keeper: PathKeeper,
    private readonly tracksKeeper: TracksKeeper,
  ) {}

  private get tracks(): TrackSet | null {
    const data = tracksIn(this.workspace.work);
    return data && this.tracksKeeper.describe(data);
  }

  async save(name: string): Promise<void> {
    const { workspace, tracks } = this;
    const { engine } = workspace;
    const { path } = workspace.work;
    const entry = { id: newId(), name, savedAt: Date.now(), preset: presetToJson(captureAll(workspace)) };
    // A lost GPU has no picture to give, which must not stop the save.
    const thumbnail = await viewThumbnail(engine).catch(() => undefined);
    await putEntry({ ...entry, thumbnail }, { path, tracks });
    // Otherwise the browser may clear the store when the disk runs low.
    void navigator.storage?.persist();
  }

  /** What `save` would have stored, as a file. */
  downloadAll(name: string): Promise<void> {
    const { workspace } = this;
    return downloadPreset(name, joinPath(captureAll(workspace), workspace.work.path), this.tracks);
  }

  async open(entry: Entry): Promise<void> {
    await runLongJob('opening', `Opening ${quote(entry.name)}.`, async (progress) => {
      const { preset, path } = await this.load(entry, progress);
      if (path) this.keeper.borrow(path, entry.id);
      await (preset
        ? openPreset(this.workspace, preset, path, progress.signal)
        : openPath(this.workspace, path as UserPath, entry.scale));
    });
  }

  async export(entry: Entry): Promise<void> {
    const text = `Loading ${quote(entry.name)} from My work.`;
    const { preset, path, tracks } =
      (await runLongJob('saving', text, (progress) => this.load(entry, progress))) ?? {};
    if (preset) await downloadPreset(entry.name, joinPath(preset, path), tracks);
    else if (path) downloadPath(entry.name, path.path);
  }

  async rename(entry: Entry, name: string): Promise<void> {
    await amendEntry(entry, { name });
    this.tracksKeeper.rename(entry.id, name);
  }

  /** Whether deleting this entry takes its path or its tracks off the screen. */
  isInUse({ id, preset, isTracks }: Entry): boolean {
    const { work } = this.workspace;
    const data = tracksIn(work);
    if (isTracks) return data !== null && this.tracksKeeper.refer(data).entryId === id;
    return !preset && work.path !== null && this.keeper.storedAs(work.path) === id;
  }

  async delete(entry: Entry): Promise<void> {
    const isInUse = this.isInUse(entry);
    if (isInUse) await (entry.isTracks ? clearTracks : clearPath)(this.workspace);
    // First, or a write that is waiting could bring the entry back.
    this.keeper.forget(entry.id);
    this.tracksKeeper.forget(entry.id);
    await deleteEntry(entry.id);
    // The note that says where they went is no longer true.
    if (isInUse) clearMessages(entry.isTracks ? 'note tracks' : 'note path');
  }

  /** Gives a picture to a path that release 0.1.0 kept without one. */
  async illustrate(entry: Entry): Promise<void> {
    const { path } = (await this.load(entry)).path as UserPath;
    await amendEntry(entry, { thumbnail: pathThumbnail(path), pointCount: path.points.length });
  }

  private async load(listed: Entry, progress?: Progress): Promise<Loaded> {
    // The settings of tracks change while they are listed.
    const entry = (await loadEntry(listed.id)) ?? listed;
    const path = await loadPath(entry.id);
    const data = entry.trackCount ? await this.tracksKeeper.find(entry.id, progress) : undefined;
    const needsPath = !entry.preset || entry.pointCount !== undefined;
    if ((needsPath && !path) || (entry.trackCount && !data))
      throw new Error(`${quote(entry.name)} was deleted in another tab.`);
    const preset = entry.preset ? presetFromJson(entry.preset, scenes, parsePageColour, data) : undefined;
    return { preset, path, tracks: data && this.tracksKeeper.describe(data) };
  }
}
