// My work, in this browser's IndexedDB. Nothing here deletes anything but `deleteEntry`.
import { createStore, del, delMany, get, getMany, keys, promisifyRequest, update } from 'idb-keyval';
import { checkPath, pathFromText } from '../../curves/path.ts';
import { flatten, unflatten } from '../../curves/vectors.ts';
import type { UpAxis } from '../../io/preset.ts';
import type { Progress } from '../../io/progress.ts';
import { packTracks, unpackTracks } from '../../io/saved-file/packed-tracks.ts';
import type { TargetSource } from '../../io/saved-file/shapes.ts';
import type { SourceFiles, TrackSet } from '../../io/saved-file/tracks.ts';
import { runWhole } from '../../model/tasks.ts';
import { newUserPath, type UserPath } from '../work/work.ts';

/**
 * `entry ID` holds an `Entry`, and the keys in `PARTS` whatever it has of those. They share one object store, since
 * adding another would have to wait for every other tab to close.
 */
const store = createStore('midge-work', 'work');
/** Release 0.1.0 kept paths here, as text, under the time in base 36. */
const releasedStore = createStore('midge', 'paths');

const PARTS = ['path', 'path source', 'tracks', 'tracks source', 'shapes'];
const DELETIONS = 'midge-deletions';

export interface Entry {
  readonly id: string;
  readonly name: string;
  readonly savedAt: number;
  /** A data URL. */
  readonly thumbnail?: string;
  /** The JSON of the whole state, less the path, the tracks and the shapes. An entry without it is a path or a shape's file. */
  readonly preset?: string;
  /** Whether it is tracks alone. Its `preset` is then of their scene only. */
  readonly isTracks?: boolean;
  readonly trackCount?: number;
  readonly sampleCount?: number;
  /** Whether it is a path or tracks whose files are stored too. */
  readonly hasSource?: boolean;
  readonly pointCount?: number;
  /** Of a path alone: the coaster's scale for it. */
  readonly scale?: number;
  /** Of a shape's file alone: its size. */
  readonly fileBytes?: number;
  /** Of a save whose shapes include files. */
  readonly shapeCount?: number;
  /** Of code alone. Its `preset` is then of that scene only. */
  readonly lineCount?: number;
  /** Whether its code is the user's own or has been run, and so needs no Run when it is opened. */
  readonly isCodeApproved?: boolean;
}

interface PackedPath {
  readonly points: Float64Array;
  readonly ups?: Float64Array;
  readonly closed: boolean;
  readonly upAxis: UpAxis;
}

interface StoredTracks {
  readonly packed: Blob;
  readonly report: TrackSet['report'];
}

interface Contents {
  readonly path?: UserPath | null;
  readonly tracks?: TrackSet | null;
  readonly targets?: readonly TargetSource[];
}

/** Newest first. */
export async function listEntries(): Promise<Entry[]> {
  const entryKeys = (await keys<string>(store)).filter((key) => key.startsWith('entry '));
  const entries = (await getMany<Entry>(entryKeys, store)).filter((entry) => entry !== undefined);
  const unlisted = (await keys<string>(releasedStore)).filter((id) => !entryKeys.includes(`entry ${id}`));
  return [...entries, ...unlisted.map(releasedEntry)].sort((a, b) => b.savedAt - a.savedAt);
}

/** Writes all or nothing. An entry that is already there keeps its name. */
export async function putEntry(entry: Entry, { path: own, tracks, targets }: Contents): Promise<void> {
  const storedTracks = tracks && { packed: await packTracks(tracks.data), report: tracks.report };
  const packed: PackedPath | undefined = own
    ? {
        points: runWhole(flatten(own.path.points)),
        ups: own.path.ups && runWhole(flatten(own.path.ups)),
        closed: own.path.closed,
        upAxis: own.upAxis,
      }
    : undefined;
  await store('readwrite', async (records) => {
    const old = await promisifyRequest<Entry | undefined>(records.get(`entry ${entry.id}`));
    if (packed) records.put(packed, `path ${entry.id}`);
    if (storedTracks) records.put(storedTracks satisfies StoredTracks, `tracks ${entry.id}`);
    if (tracks?.source) records.put(tracks.source, `tracks source ${entry.id}`);
    if (targets) records.put(targets, `shapes ${entry.id}`);
    const written: Entry = {
      ...entry,
      name: old?.name ?? entry.name,
      pointCount: own?.path.points.length,
      trackCount: tracks ? tracks.data.starts.length - 1 : undefined,
      sampleCount: tracks?.data.times.length,
      hasSource: entry.isTracks ? tracks?.source !== undefined : old?.hasSource,
    };
    records.put(written, `entry ${entry.id}`);
    await promisifyRequest(records.transaction);
  });
  // Some private windows store no files, which must not cost the user the path itself.
  if (own?.source) await putPathSource(entry.id, own.source).catch(() => {});
}

/** Edits of a path leave its source alone, so it is written once. */
function putPathSource(id: string, source: SourceFiles): Promise<void> {
  return changeEntry(id, (entry, records) => {
    if (entry.hasSource) return undefined;
    records.put(source, `path source ${id}`);
    return { hasSource: true };
  });
}

/** Does nothing if the entry has been deleted. */
function changeEntry(
  id: string,
  change: (entry: Entry, records: IDBObjectStore) => Partial<Entry> | undefined,
): Promise<void> {
  return store('readwrite', async (records) => {
    const entry = await promisifyRequest<Entry | undefined>(records.get(`entry ${id}`));
    const changes = entry && change(entry, records);
    if (changes) records.put({ ...entry, ...changes }, `entry ${id}`);
    await promisifyRequest(records.transaction);
  });
}

export function amendEntry(entry: Entry, changes: Partial<Entry>): Promise<void> {
  return update<Entry>(`entry ${entry.id}`, (stored = entry) => ({ ...stored, ...changes }), store);
}

export function setScale(id: string, scale: number): Promise<void> {
  return changeEntry(id, (entry) => (entry.preset ? undefined : { scale }));
}

/** Updates the settings of an entry of tracks. A save is never updated. */
export function setTracksPreset(id: string, preset: string): Promise<void> {
  return changeEntry(id, (entry) => (entry.isTracks ? { preset } : undefined));
}

/** Listens for deletions in every tab, including this one. */
export function onEntryDeleted(listener: (id: string) => void): void {
  new BroadcastChannel(DELETIONS).onmessage = ({ data }) => listener(data);
}

export async function deleteEntry(id: string): Promise<void> {
  await del(id, releasedStore);
  await delMany(
    ['entry', ...PARTS].map((part) => `${part} ${id}`),
    store,
  );
  const channel = new BroadcastChannel(DELETIONS);
  channel.postMessage(id);
  channel.close();
}

export function loadEntry(id: string): Promise<Entry | undefined> {
  return get<Entry>(`entry ${id}`, store);
}

export async function loadPath(id: string): Promise<UserPath | undefined> {
  const [entry, packed] = (await getMany([`entry ${id}`, `path ${id}`], store)) as [Entry?, PackedPath?];
  const { name } = entry ?? releasedEntry(id);
  if (packed) {
    const { points, ups, closed, upAxis } = packed;
    const path = checkPath({ points: unflatten(points), ups: ups && unflatten(ups), closed });
    return { ...newUserPath(name, path, upAxis), source: await loadSource('path', id) };
  }
  const text = await get<string>(id, releasedStore);
  return text ? newUserPath(name, checkPath(pathFromText(text))) : undefined;
}

export async function loadTracks(id: string, progress?: Progress): Promise<TrackSet | undefined> {
  const [entry, stored] = (await getMany([`entry ${id}`, `tracks ${id}`], store)) as [Entry?, StoredTracks?];
  if (!entry || !stored) return undefined;
  const data = await unpackTracks(stored.packed, progress);
  return { name: entry.name, data, report: stored.report, source: await loadSource('tracks', id) };
}

export function loadTargets(id: string): Promise<TargetSource[] | undefined> {
  return get<TargetSource[]>(`shapes ${id}`, store);
}

/** The file of a shape's own entry. */
export async function loadShapeFile(id: string): Promise<File | undefined> {
  return (await loadTargets(id))?.find((source) => typeof source !== 'string');
}

export async function loadSource(of: 'path' | 'tracks', id: string): Promise<SourceFiles | undefined> {
  return get<SourceFiles>(`${of} source ${id}`, store);
}

function releasedEntry(id: string): Entry {
  return { id, name: 'Kept path', savedAt: Number.parseInt(id, 36) || 0 };
}
