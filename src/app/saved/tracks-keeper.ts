import type { Progress } from '../../io/progress.ts';
import type { TrackSet } from '../../io/saved-file/tracks.ts';
import type { Tracks } from '../../model/tracks.ts';
import { newId } from '../work/work.ts';
import { Keeper } from './keeper.ts';
import { loadSource, loadTracks, putEntry, setTracksPreset } from './store.ts';

/** Enough to find tracks again after a reload, and small enough for the browser's history. */
export interface TracksReference {
  readonly entryId: string;
  readonly name: string;
}

interface Kept {
  set: TrackSet;
  entryId: string;
  /** A page writes tracks only to entries that it made, so that two tabs cannot write over each other's. */
  isOwn: boolean;
  /** Until the GPU has taken them on, they may yet be refused. */
  isOpening?: boolean;
  /** Their latest settings while they were opening. The user may have moved on by the time that they are stored. */
  preset?: string;
}

interface Write {
  readonly kept: Kept;
  preset: string;
}

/** Writes the user's tracks to My work, and finds them there again. */
export class TracksKeeper extends Keeper<Write> {
  private readonly kept = new WeakMap<Tracks, Kept>();
  /** What each entry holds, or is about to, by its id. */
  private readonly contents = new Map<string, WeakRef<Tracks>>();
  private readonly deleted = new Set<string>();
  /** A script may give new tracks every second, so they share one entry. */
  private scriptEntryId?: string;
  /** By the entry's id. Back and Forward can ask for them before they are stored. */
  private readonly openings = new Map<string, Tracks>();

  /** The tracks that are not stored yet, each with its settings. */
  get waiting(): { set: TrackSet; preset: string }[] {
    return [...this.writes.values()].map(({ kept, preset }) => ({ set: kept.set, preset }));
  }

  describe(data: Tracks): TrackSet {
    return this.place(data).set;
  }

  refer(data: Tracks): TracksReference {
    const { entryId, set } = this.place(data);
    return { entryId, name: set.name };
  }

  override get isAtRisk(): boolean {
    return this.openings.size > 0 || this.hasWaiting;
  }

  isStored(data: Tracks): boolean {
    const { entryId } = this.place(data);
    return this.contents.get(entryId)?.deref() === data && !this.writes.has(entryId);
  }

  /** Runs `show`, and keeps the tracks only if that works. `replaces` is an earlier reading of the same files, whose entry is reused. */
  async open(set: TrackSet, show: () => Promise<void>, replaces?: Tracks | null): Promise<void> {
    const old = replaces && this.kept.get(replaces);
    const kept: Kept = { set, entryId: old?.isOwn ? old.entryId : newId(), isOwn: true, isOpening: true };
    this.kept.set(set.data, kept);
    this.openings.set(kept.entryId, set.data);
    await show().finally(() => this.openings.delete(kept.entryId));
    kept.isOpening = false;
    const { preset } = kept;
    if (preset) this.keep(set.data, () => preset);
  }

  /** Stores the tracks unless they are stored already. `preset` gives their settings. */
  keep(data: Tracks, preset: () => string): void {
    const kept = this.place(data);
    if (kept.isOpening) kept.preset = preset();
    if (kept.isOpening || this.contents.get(kept.entryId)?.deref() === data) return;
    if (!kept.isOwn || this.deleted.has(kept.entryId)) Object.assign(kept, { entryId: newId(), isOwn: true });
    this.contents.set(kept.entryId, new WeakRef(data));
    this.writes.set(kept.entryId, { kept, preset: preset() });
    void this.write();
  }

  async keepSettings(data: Tracks, preset: string): Promise<void> {
    const { entryId } = this.place(data);
    if (this.contents.get(entryId)?.deref() !== data) return;
    const waiting = this.writes.get(entryId);
    if (waiting) waiting.preset = preset;
    // The tracks are safe, and the settings are in the address too.
    else await setTracksPreset(entryId, preset).catch(() => {});
  }

  /** An entry's tracks, from memory if they are still there. */
  async find(entryId: string, progress?: Progress): Promise<Tracks | undefined> {
    const held = this.openings.get(entryId) ?? this.contents.get(entryId)?.deref();
    if (held) return held;
    const set = await loadTracks(entryId, progress);
    if (!set) return undefined;
    this.kept.set(set.data, { set, entryId, isOwn: false });
    this.contents.set(entryId, new WeakRef(set.data));
    return set.data;
  }

  rename(entryId: string, name: string): void {
    const data = this.contents.get(entryId)?.deref();
    if (!data) return;
    const kept = this.place(data);
    kept.set = { ...kept.set, name };
    this.emit('stored');
  }

  forget(entryId: string): void {
    this.deleted.add(entryId);
    this.writes.delete(entryId);
    this.contents.delete(entryId);
  }

  protected async store(id: string, write: Write): Promise<void> {
    const { kept, preset } = write;
    const { name, data } = kept.set;
    // The tracks must be stored even if the code for their picture cannot be fetched.
    const pictures = await import('../tracks/thumbnail.ts').catch(() => undefined);
    const entry = {
      id,
      name,
      savedAt: Date.now(),
      thumbnail: pictures?.tracksThumbnail(data),
      preset,
      isTracks: true,
    };
    await putEntry(entry, { tracks: kept.set });
    // Files on the user's disk can be changed or moved, and the stored copies cannot.
    kept.set = { ...kept.set, source: (await loadSource('tracks', id)) ?? kept.set.source };
    // Settings that came during the write.
    if (write.preset !== preset) setTracksPreset(id, write.preset).catch(() => {});
  }

  private place(data: Tracks): Kept {
    let kept = this.kept.get(data);
    if (!kept) {
      if (!this.scriptEntryId || this.deleted.has(this.scriptEntryId)) this.scriptEntryId = newId();
      kept = {
        set: { name: 'Tracks from a script', data, report: [] },
        entryId: this.scriptEntryId,
        isOwn: true,
      };
      this.kept.set(data, kept);
    }
    return kept;
  }
}
