// My work, in this browser's IndexedDB. Nothing here deletes anything but `deleteEntry`.
import { createStore, del, delMany, get, getMany, keys, promisifyRequest, update } from 'idb-keyval';
import { checkPath, pathFromText } from '../../curves/path.ts';
import { flatten, unflatten } from '../../curves/vectors.ts';
import type { UpAxis } from '../../io/preset.ts';
import { runWhole } from '../../model/tasks.ts';
import { newUserPath, type UserPath } from '../work/work.ts';

/** `entry ID` holds an `Entry`, and `path ID` its path, if it has one. */
const store = createStore('midge-work', 'work');
/** Release 0.1.0 kept paths here, as text, under the time in base 36. */
const firstStore = createStore('midge', 'paths');

const DELETIONS = 'midge-deletions';

export interface Entry {
  readonly id: string;
  readonly name: string;
  readonly savedAt: number;
  /** A data URL. */
  readonly thumbnail?: string;
  /** The JSON of the whole state, less the path. An entry without it is a path alone. */
  readonly preset?: string;
  readonly pointCount?: number;
  /** Of a path alone: the coaster's scale for it. */
  readonly scale?: number;
}

interface PackedPath {
  readonly points: Float64Array;
  readonly ups?: Float64Array;
  readonly closed: boolean;
  readonly upAxis: UpAxis;
}

/** Newest first. */
export async function listEntries(): Promise<Entry[]> {
  const entryKeys = (await keys<string>(store)).filter((key) => key.startsWith('entry '));
  const entries = (await getMany<Entry>(entryKeys, store)).filter((entry) => entry !== undefined);
  const unlisted = (await keys<string>(firstStore)).filter((id) => !entryKeys.includes(`entry ${id}`));
  return [...entries, ...unlisted.map(firstEntry)].sort((a, b) => b.savedAt - a.savedAt);
}

/** Writes both or neither. An entry that is already there keeps its name. */
export function putEntry(entry: Entry, own?: UserPath | null): Promise<void> {
  const packed: PackedPath | undefined = own
    ? {
        points: runWhole(flatten(own.path.points)),
        ups: own.path.ups && runWhole(flatten(own.path.ups)),
        closed: own.path.closed,
        upAxis: own.upAxis,
      }
    : undefined;
  return store('readwrite', async (records) => {
    const old = await promisifyRequest<Entry | undefined>(records.get(`entry ${entry.id}`));
    if (packed) records.put(packed, `path ${entry.id}`);
    records.put(
      { ...entry, name: old?.name ?? entry.name, pointCount: own?.path.points.length },
      `entry ${entry.id}`,
    );
    await promisifyRequest(records.transaction);
  });
}

export function amendEntry(entry: Entry, changes: Partial<Entry>): Promise<void> {
  return update<Entry>(`entry ${entry.id}`, (stored = entry) => ({ ...stored, ...changes }), store);
}

export function setScale(id: string, scale: number): Promise<void> {
  return store('readwrite', async (records) => {
    const entry = await promisifyRequest<Entry | undefined>(records.get(`entry ${id}`));
    if (entry && !entry.preset) records.put({ ...entry, scale }, `entry ${id}`);
    await promisifyRequest(records.transaction);
  });
}

/** In any tab, this one included. */
export function onEntryDeleted(listener: (id: string) => void): void {
  new BroadcastChannel(DELETIONS).onmessage = ({ data }) => listener(data);
}

export async function deleteEntry(id: string): Promise<void> {
  await del(id, firstStore);
  await delMany([`entry ${id}`, `path ${id}`], store);
  const channel = new BroadcastChannel(DELETIONS);
  channel.postMessage(id);
  channel.close();
}

export async function loadPath(id: string): Promise<UserPath | undefined> {
  const [entry, packed] = (await getMany([`entry ${id}`, `path ${id}`], store)) as [Entry?, PackedPath?];
  const { name } = entry ?? firstEntry(id);
  if (packed) {
    const { points, ups, closed, upAxis } = packed;
    return newUserPath(
      name,
      checkPath({ points: unflatten(points), ups: ups && unflatten(ups), closed }),
      upAxis,
    );
  }
  const text = await get<string>(id, firstStore);
  return text ? newUserPath(name, checkPath(pathFromText(text))) : undefined;
}

function firstEntry(id: string): Entry {
  return { id, name: 'Kept path', savedAt: Number.parseInt(id, 36) || 0 };
}
