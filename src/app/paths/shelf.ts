import { createStore, delMany, get, keys, set } from 'idb-keyval';
import { checkPath, type Path, pathFromText, pathToText } from '../../curves/path.ts';
import { messageOf } from '../../gpu/errors.ts';

const MOST_KEPT = 20;

const shelf = createStore('midge', 'paths');

/** Names sort by age. */
export function newShelfName(): string {
  return Date.now().toString(36);
}

/** Keeps a path that is too big for the link in this browser. The oldest of the others go. */
export async function shelve(name: string, path: Path): Promise<void> {
  try {
    await set(name, pathToText(path), shelf);
  } catch (cause) {
    throw new Error(`This browser could not keep the path, so save the preset. ${messageOf(cause)}`, {
      cause,
    });
  }
  const others = (await keys(shelf)).filter((other) => other !== name);
  await delMany(others.slice(0, 1 - MOST_KEPT), shelf);
}

export async function unshelve(name: string): Promise<Path> {
  const text = await get<string>(name, shelf);
  if (!text)
    throw new Error(
      "This link's path was too big to travel in it, and is not in this browser. Ask for its preset.",
    );
  return checkPath(pathFromText(text));
}
