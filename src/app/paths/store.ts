import { createStore, delMany, get, keys, set } from 'idb-keyval';
import { checkPath, type Path, pathFromText, pathToText } from '../../curves/path.ts';
import { errorMessage } from '../../gpu/errors.ts';

const MOST_KEPT = 20;

const store = createStore('midge', 'paths');

/** A path that could not be stored has no name. */
export interface StoredPath {
  readonly path: Path;
  readonly name?: string;
}

/** Keeps paths that a link cannot hold in this browser. Names sort by age, and the oldest go. */
export class PathStore {
  /** A path and its edits share a name of this page's own, so that a second tab cannot overwrite them. */
  private readonly ownNames = new WeakMap<Path, string>();

  constructor(public latest?: StoredPath) {}

  /** `original` is the path before any edit. */
  async put(path: Path, original: Path): Promise<void> {
    const name = this.ownNames.get(original) ?? Date.now().toString(36);
    this.ownNames.set(original, name);
    this.latest = { path };
    try {
      await set(name, pathToText(path), store);
    } catch (cause) {
      throw new Error(`This browser could not keep the path, so save the preset. ${errorMessage(cause)}`, {
        cause,
      });
    }
    const others = (await keys(store)).filter((other) => other !== name);
    await delMany(others.slice(0, 1 - MOST_KEPT), store);
    this.latest = { path, name };
  }
}

export async function loadStoredPath(name?: string | null): Promise<StoredPath | undefined> {
  if (!name) return undefined;
  const text = await get<string>(name, store);
  if (!text)
    throw new Error(
      "This link's path was too big to travel in it, and is not in this browser. Ask for its preset.",
    );
  return { name, path: checkPath(pathFromText(text)) };
}
