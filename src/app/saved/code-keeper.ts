import { wasReloaded } from '../history-entry.ts';
import { recall, remember } from '../web-storage.ts';
import { newId } from '../work/work.ts';
import { Keeper } from './keeper.ts';
import { type Entry, putEntry } from './store.ts';
import { Trust } from './trust.ts';

/** Where some code is in My work. */
export interface CodePlace {
  readonly entryId: string;
  readonly name: string;
  /** A page writes only to entries that it made, so that two tabs cannot write over each other. */
  readonly isOwn: boolean;
}

/** The code that this tab wrote last, and its place. */
type Latest = readonly [source: string, place: CodePlace] | null;

const LATEST = 'latest code';

interface Write {
  readonly source: string;
  readonly entry: Entry;
}

/** Writes the user's code to My work. A run of edits shares one entry. */
export class CodeKeeper extends Keeper<Write> {
  readonly trust = new Trust(
    () => sessionStorage,
    () => localStorage,
  );
  /** By the latest source of each. */
  readonly places = new Map<string, CodePlace>();
  private isFailing = false;

  constructor() {
    super();
    const [source, place] = recall<Latest>('sessionStorage', LATEST, null) ?? [];
    if (source === undefined || !place) return;
    // A copy of a tab starts with the same storage. It must never write to the entry, even after a reload of its own.
    this.places.set(source, { ...place, isOwn: place.isOwn && wasReloaded() });
    this.rememberLatest(source);
  }

  /** The code that could not be stored. A write that is merely under way is no reason to hold up a reload. */
  get waiting(): Write[] {
    return this.isFailing ? [...this.writes.values()] : [];
  }

  override get isAtRisk(): boolean {
    return this.waiting.length > 0;
  }

  /** For code that is safe in an entry. It gets another once it is edited. */
  borrow(source: string, { id, name }: Entry): void {
    if (!this.places.get(source)?.isOwn) this.places.set(source, { entryId: id, name, isOwn: false });
  }

  /** Gives code an entry: that of the code that it `replaces` if this page made it, and otherwise a new one. */
  claim(source: string, name: string, replaces = source): void {
    const before = this.places.get(replaces);
    if (before?.isOwn) this.places.delete(replaces);
    this.places.set(source, before?.isOwn ? before : { entryId: newId(), name, isOwn: true });
  }

  keep(source: string, entry: Entry): void {
    this.writes.set(entry.id, { source, entry });
    this.rememberLatest(source);
    void this.write();
  }

  forget(entryId: string): void {
    this.writes.delete(entryId);
    for (const [source, place] of this.places) if (place.entryId === entryId) this.places.delete(source);
    // Or a reload would bring the entry back.
    if (recall<Latest>('sessionStorage', LATEST, null)?.[1].entryId === entryId)
      remember('sessionStorage', LATEST, null);
  }

  protected async store(_entryId: string, { entry }: Write): Promise<void> {
    try {
      await putEntry(entry, {});
      this.isFailing &&= this.writes.size > 1;
    } catch (error) {
      this.isFailing = true;
      throw error;
    }
  }

  private rememberLatest(source: string): void {
    remember('sessionStorage', LATEST, [source, this.places.get(source)]);
  }
}
