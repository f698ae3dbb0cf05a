import { checkPath, type Path } from '../../curves/path.ts';
import { Emitter } from '../../render/emitter.ts';
import { fitsInLink } from '../link.ts';
import { newId, type UserPath } from '../work/work.ts';
import { loadPath, putEntry } from './store.ts';
import { pathThumbnail } from './thumbnails.ts';

/** Between two writes, so that a drag does not keep the disk busy. */
const REST_MS = 300;
const EDITED = ' (edited)';

/** Where a path is in My work. */
interface Place {
  /** A path from a link is nowhere until it is edited. */
  readonly entryId?: string;
  /** A page writes only to entries that it made, so that two tabs cannot write over each other. */
  readonly isOwn: boolean;
}

/** Enough to find a path again after a reload, and small enough for the browser's history. */
export interface PathReference extends Omit<UserPath, 'path'>, Place {
  readonly small?: Path;
}

interface KeeperEvents {
  stored: undefined;
  failure: unknown;
}

/** Writes each version of the user's path to My work. */
export class PathKeeper extends Emitter<KeeperEvents> {
  /** By the path's id, with the last version that was seen. */
  private readonly places = new Map<string, Place & { readonly last?: WeakRef<Path> }>();
  /** By the entry's id. They stay here for as long as they cannot be written. */
  private readonly unwritten = new Map<string, UserPath>();
  private readonly absent = new Set<string>();
  private isWriting = false;

  /** The paths whose latest version is not stored yet. */
  get waiting(): UserPath[] {
    return [...this.unwritten.values()];
  }

  /** For a path that is safe where it came from. It gets an entry of its own once it is edited. */
  borrow(own: UserPath, entryId?: string): UserPath {
    this.places.set(own.id, { entryId, isOwn: false, last: new WeakRef(own.path) });
    return own;
  }

  keep(own: UserPath): void {
    const place = this.places.get(own.id);
    if (place?.last?.deref() === own.path) return;
    const entryId = (place?.isOwn && place.entryId) || newId();
    if (entryId !== place?.entryId) this.absent.add(entryId);
    this.places.set(own.id, { entryId, isOwn: true, last: new WeakRef(own.path) });
    const isCopy = place && !place.isOwn && !own.name.endsWith(EDITED);
    const name = this.unwritten.get(entryId)?.name ?? (isCopy ? own.name + EDITED : own.name);
    this.unwritten.set(entryId, { ...own, name });
    void this.write();
  }

  /** The entry that holds some version of this path now, if one does. */
  storedAs(own: UserPath): string | undefined {
    const { entryId } = this.refer(own);
    return entryId && !this.absent.has(entryId) ? entryId : undefined;
  }

  refer({ path, ...details }: UserPath): PathReference {
    const { entryId, isOwn = false } = this.places.get(details.id) ?? {};
    return { ...details, entryId, isOwn, small: fitsInLink(path) ? path : undefined };
  }

  /** The latest version of a path. With `resumes`, this page is the one that made the reference, reloaded. */
  async find(reference: PathReference, resumes = false): Promise<UserPath | undefined> {
    const { id, name, upAxis, small } = reference;
    const { entryId, isOwn } = this.places.get(id) ?? { ...reference, isOwn: reference.isOwn && resumes };
    const found = small
      ? { path: checkPath(small), upAxis }
      : entryId && (this.unwritten.get(entryId) ?? (await loadPath(entryId)));
    if (!found) return undefined;
    this.places.set(id, { entryId, isOwn, last: new WeakRef(found.path) });
    return { id, name, path: found.path, upAxis: found.upAxis };
  }

  /** For an entry that the user has deleted. A path that it held gets a new one if it is shown again. */
  forget(entryId: string): void {
    this.unwritten.delete(entryId);
    for (const [id, place] of this.places) if (place.entryId === entryId) this.places.delete(id);
  }

  /** Also tries again what has failed. */
  async write(): Promise<void> {
    if (this.isWriting) return;
    this.isWriting = true;
    // Packing a big path gets a task of its own.
    await new Promise((resolve) => setTimeout(resolve));
    try {
      for (const [id, own] of this.unwritten) {
        await putEntry({ id, name: own.name, savedAt: Date.now(), thumbnail: pathThumbnail(own.path) }, own);
        this.absent.delete(id);
        if (this.unwritten.get(id) === own) this.unwritten.delete(id);
        this.emit('stored');
      }
      if (this.unwritten.size > 0) setTimeout(() => this.write(), REST_MS);
    } catch (error) {
      this.emit('failure', error);
    } finally {
      this.isWriting = false;
    }
  }
}
