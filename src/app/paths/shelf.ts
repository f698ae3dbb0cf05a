import { createStore, delMany, get, keys, set } from 'idb-keyval';
import { checkPath, type Path, pathFromText, pathToText } from '../../curves/path.ts';

const MOST_KEPT = 20;

const store = (): ReturnType<typeof createStore> => createStore('midge', 'paths');

/** Keeps a path that is too big for the link in this browser. Names sort by age, and the oldest go. */
export async function shelve(name: string, path: Path): Promise<void> {
  const shelf = store();
  await set(name, pathToText(path), shelf);
  await delMany((await keys(shelf)).slice(0, -MOST_KEPT), shelf);
}

export async function unshelve(name: string): Promise<Path> {
  const text = await get<string>(name, store());
  if (!text)
    throw new Error(
      "This link's path was too big to travel in it, and is not in this browser. Ask for its preset.",
    );
  return checkPath(pathFromText(text));
}
