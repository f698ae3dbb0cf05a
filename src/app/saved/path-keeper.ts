import { checkPath, type Path } from '../../curves/path.ts';
import { fitsInLink } from '../../links/link.ts';
import { quote } from '../../model/params.ts';
import { nextTask } from '../../model/tasks.ts';
import { newId, type UserPath } from '../work/work.ts';
import { Keeper } from './keeper.ts';
import { loadPath, loadSource, putEntry, setScale } from './store.ts';
import { pathThumbnail } from './thumbnails.ts';

/** Between two writes, so that a held key does not keep the disk busy. */
const REST_MS = 300;
const EDITED = ' (edited)';

/** Where a path is in My work. */
interface Place {
  /** A path from a link has no entry until it is edited. */
  readonly entryId?: string;
  /** A page writes only to entries that it made, so that two tabs cannot write over each other. */
  readonly isOwn: boolean;
}

interface Tracked extends Place {
  /** What was last seen of the path. */
  readonly version: string;
  readonly scale?: number;
}

/** Enough to find a path again after a reload, and small enough for the browser's history. */
export interface PathReference extends Omit<UserPath, 'path' | 'source'>, Place {
  readonly small?: Path;
}

interface Write {
  readonly own: UserPath;
  readonly scale?: number;
  /** Whether the entry is still to be made. */
  readonly isFirst: boolean;
}

/** Writes each version of the user's path to My work. */
export class PathKeeper extends Keeper<Write> {
  /** By the path's id. */
  private readonly tracked = new Map<string, Tracked>();

  /** The paths whose latest version is not stored yet. */
  get waiting(): UserPath[] {
    return [...this.writes.values()].map(({ own }) => own);
  }

  knows({ id }: UserPath): boolean {
    return this.tracked.has(id);
  }

  /** For a path that is safe where it came from. It gets an entry of its own once it is edited. */
  borrow(own: UserPath, entryId?: string): UserPath {
    this.tracked.set(own.id, { entryId, isOwn: false, version: own.version });
    return own;
  }

  /** `scale` is the one that the path is ridden at, if it has been ridden. */
  keep(own: UserPath, scale?: number): void {
    const last = this.tracked.get(own.id);
    if (last?.version === own.version) {
      if (scale !== undefined && last.scale !== scale) this.keepScale(own, last, scale);
      return;
    }
    const entryId = (last?.isOwn && last.entryId) || newId();
    const waiting = this.writes.get(entryId);
    const isCopy = last && !last.isOwn && !own.name.endsWith(EDITED);
    const name = waiting?.own.name ?? (isCopy ? own.name + EDITED : own.name);
    this.tracked.set(own.id, { entryId, isOwn: true, version: own.version, scale });
    this.writes.set(entryId, { own: { ...own, name }, scale, isFirst: waiting?.isFirst ?? !last?.isOwn });
    void this.write();
  }

  /** The entry that holds some version of this path now, if one does. */
  storedAs({ id }: UserPath): string | undefined {
    const entryId = this.tracked.get(id)?.entryId;
    return entryId && !this.writes.get(entryId)?.isFirst ? entryId : undefined;
  }

  refer({ path, source: _, ...details }: UserPath): PathReference {
    const { entryId, isOwn = false } = this.tracked.get(details.id) ?? {};
    return { ...details, entryId, isOwn, small: fitsInLink(path) ? path : undefined };
  }

  /** The latest version of a path. `resumes` says that this page is a reload of the one that made the reference. */
  async find(reference: PathReference, resumes = false): Promise<UserPath | undefined> {
    const { id, name, version, upAxis, small } = reference;
    const { entryId, isOwn } = this.tracked.get(id) ?? { ...reference, isOwn: reference.isOwn && resumes };
    const found = small
      ? { path: checkPath(small), upAxis }
      : entryId && (this.writes.get(entryId)?.own ?? (await loadPath(entryId)));
    if (!found) return undefined;
    this.tracked.set(id, { entryId, isOwn, version });
    // A small path needs no store, so it opens even if that fails.
    const source = entryId ? await loadSource('path', entryId).catch(() => undefined) : undefined;
    return { id, name, version, path: found.path, upAxis: found.upAxis, source };
  }

  forget(entryId: string): void {
    this.writes.delete(entryId);
    for (const [id, place] of this.tracked) if (place.entryId === entryId) this.tracked.delete(id);
  }

  protected async store(id: string, write: Write): Promise<void> {
    // Packing a big path gets a task of its own.
    await nextTask();
    // The user may have deleted the entry meanwhile.
    if (!this.writes.has(id)) return;
    const { own, scale } = write;
    await putEntry(
      { id, name: own.name, savedAt: Date.now(), thumbnail: pathThumbnail(own.path), scale },
      { path: own },
    );
    const latest = this.writes.get(id);
    if (!latest || latest === write) return;
    this.writes.set(id, { ...latest, isFirst: false });
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
  }

  private keepScale(own: UserPath, last: Tracked, scale: number): void {
    const { entryId } = last;
    this.tracked.set(own.id, { ...last, scale });
    // The first scale that is seen is the one that the path came with.
    if (!entryId || last.scale === undefined) return;
    const waiting = this.writes.get(entryId);
    if (waiting) this.writes.set(entryId, { ...waiting, scale });
    // The points are safe, and the scale is in the address too.
    else setScale(entryId, scale).catch(() => {});
  }
}

/** What to tell the user when `find` gives nothing. */
export function lostPathError({ name }: PathReference): Error {
  return new Error(`The path ${quote(name)} is no longer in My work.`);
}
