import { createShape } from '../../io/create-shape.ts';
import { joinTargets, type Preset } from '../../io/preset.ts';
import type { TargetSource } from '../../io/saved-file/shapes.ts';
import { quote } from '../../model/params.ts';
import type { Shape } from '../../model/shape.ts';
import { isWords, type ListItem, makeTargets } from '../work/shapes.ts';
import { Keeper } from './keeper.ts';
import { loadShapeFile, putEntry } from './store.ts';

/** Enough to find a file again after a reload, and small enough for the browser's history. */
export interface FileReference {
  readonly entryId: string;
  /** Unknown if the reference came from a link. */
  readonly name?: string;
}

export type ListReference = readonly (string | FileReference)[];

interface Kept {
  readonly entryId: string;
  readonly file: File;
}

/**
 * Writes the file of each of the user's shapes to My work, and makes the shape from it again. An entry is named by
 * what its file holds and never changes, so a file that comes twice is stored once, and tabs cannot clash.
 */
export class ShapesKeeper extends Keeper<Shape> {
  private readonly kept = new WeakMap<Shape, Kept>();
  /** By the entry's id. */
  private readonly shapes = new Map<string, WeakRef<Shape>>();
  private readonly stored = new Set<string>();

  /** The files that are not stored yet. */
  get waiting(): File[] {
    return [...this.writes.values()].map((shape) => this.fileOf(shape));
  }

  /** Makes a file's shape. It is stored once it is in the list. */
  async read(given: File): Promise<Shape> {
    const shape = await createShape(given);
    const { copyWithId } = await import('./file-id.ts');
    const { id, file } = await copyWithId(given);
    return this.shapes.get(id)?.deref() ?? this.note(shape, id, file);
  }

  /** The preset, with the shapes of the list that was saved beside it, if one was. */
  async join(preset: Preset, sources?: readonly TargetSource[], signal?: AbortSignal): Promise<Preset> {
    if (!sources) return preset;
    const list: ListItem[] = [];
    for (const source of sources) {
      signal?.throwIfAborted();
      list.push(isWords(source) ? source : await this.read(source));
    }
    return joinTargets(preset, (font) => makeTargets(list, font));
  }

  /** An entry's shape, from memory if it is still there. */
  async find(entryId: string): Promise<Shape | undefined> {
    const held = this.shapes.get(entryId)?.deref();
    if (held) return held;
    const file = await loadShapeFile(entryId);
    if (!file) return undefined;
    this.stored.add(entryId);
    return this.note(await createShape(file), entryId, file);
  }

  /** The id of a shape's entry. Words, and shapes that a script made, have none. */
  entryOf(item: ListItem): string | undefined {
    return isWords(item) ? undefined : this.kept.get(item)?.entryId;
  }

  /** Describes a list for a link or the browser's history. Shapes that a script made are left out. */
  refer(list: readonly ListItem[]): ListReference {
    return list.flatMap((item): ListReference => {
      if (isWords(item)) return [item];
      const kept = this.kept.get(item);
      return kept ? [{ entryId: kept.entryId, name: kept.file.name }] : [];
    });
  }

  /** What a list is made from, or nothing if it is words alone. It throws for a script's shape. */
  sourcesOf(list: readonly ListItem[]): TargetSource[] | undefined {
    return list.every(isWords) ? undefined : list.map((item) => (isWords(item) ? item : this.fileOf(item)));
  }

  /** Stores those files that are not stored already. */
  keep(shapes: readonly Shape[]): void {
    const { size } = this.writes;
    for (const shape of shapes) {
      const id = this.entryOf(shape);
      if (id && !this.stored.has(id)) this.writes.set(id, shape);
    }
    if (this.writes.size > size) void this.write();
  }

  forget(entryId: string): void {
    this.stored.delete(entryId);
    this.writes.delete(entryId);
  }

  protected async store(id: string, shape: Shape): Promise<void> {
    const file = this.fileOf(shape);
    // The file must be stored even if the code for its picture cannot be fetched.
    const pictures = await import('../shapes/thumbnail.ts').catch(() => undefined);
    const thumbnail = await pictures?.shapeThumbnail(shape);
    const entry = { id, name: file.name, savedAt: Date.now(), thumbnail, fileBytes: file.size };
    await putEntry(entry, { targets: [file] });
    this.stored.add(id);
  }

  private fileOf(shape: Shape): File {
    const kept = this.kept.get(shape);
    if (!kept) throw new Error(`The shape ${quote(shape.name)} came from a script, and has no file to save.`);
    return kept.file;
  }

  private note(shape: Shape, entryId: string, file: File): Shape {
    this.kept.set(shape, { entryId, file });
    this.shapes.set(entryId, new WeakRef(shape));
    return shape;
  }
}
