// What the page does before it starts in the scene `tracks`.
import { defaultValues, parseValue, type Values } from '../model/params.ts';
import type { Tracks } from '../model/tracks.ts';
import type { HistoryEntry } from './history-entry.ts';
import { clearMessages, showProgress } from './messages.ts';
import { findLinkedTracks } from './saved/find-tracks.ts';
import type { TracksKeeper } from './saved/tracks-keeper.ts';
import { BOUND_TO_DATA, TRACKS_SCENE } from './work/tracks.ts';

interface ResolvedLink {
  /** Without what named the tracks. */
  readonly query: string;
  readonly data?: Tracks;
  /** Holding this keeps the scene's work on them known. Without it, checking the link would block the page. */
  readonly prepared?: unknown;
}

/** Finds the tracks that a link names, unless the history's `entry` has its own, and prepares them. */
export async function resolveTracksLink(
  query: string,
  keeper: TracksKeeper,
  entry?: HistoryEntry,
): Promise<ResolvedLink> {
  const keys = new URLSearchParams(query);
  if (keys.get('scene') !== TRACKS_SCENE.name) return { query };
  if (entry) return { query, prepared: await prepare(entry.scenes.tracks.params) };
  const kept = keys.get('kept');
  const data = kept ? await findLinkedTracks(keeper, kept) : undefined;
  keys.delete('kept');
  // The sample has no use for settings that were chosen for other data.
  if (kept && !data) for (const name of [...BOUND_TO_DATA, 'camera']) keys.delete(name);
  return { query: `?${keys}`, data, prepared: await prepare({ ...soundValues(keys), data: data ?? null }) };
}

/** Here and in `prepare`, faults are passed over. Reading the link reports them. */
function soundValues(keys: URLSearchParams): Values {
  const values = { ...defaultValues(TRACKS_SCENE.params) };
  for (const [name, param] of Object.entries(TRACKS_SCENE.params)) {
    const text = keys.get(name);
    try {
      if (text !== null) values[name] = parseValue(name, param, text);
    } catch {}
  }
  return values;
}

async function prepare(params: Values): Promise<unknown> {
  // The page is still blank, and millions of samples take seconds.
  if (params.data) showProgress('job starting', 'Preparing your tracks.', 0.9, {});
  const prepared = await TRACKS_SCENE.prepare?.(params).catch(() => {});
  clearMessages('job starting');
  return prepared;
}
