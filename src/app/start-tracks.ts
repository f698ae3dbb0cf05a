// What the page does before it starts in the scene `tracks`.
import type { Values } from '../model/params.ts';
import type { HistoryEntry } from './history-entry.ts';
import { clearMessages, showProgress } from './messages.ts';
import { findLinkedTracks } from './saved/find-tracks.ts';
import type { TracksKeeper } from './saved/tracks-keeper.ts';
import { type ResolvedLink, soundValues } from './start-link.ts';
import { BOUND_TO_DATA, TRACKS_SCENE } from './work/tracks.ts';

/** Finds the tracks that a link names, unless the history's `entry` has its own, and prepares them. */
export async function resolveTracksLink(
  keys: URLSearchParams,
  keeper: TracksKeeper,
  entry?: HistoryEntry,
): Promise<ResolvedLink> {
  if (entry) return { query: `?${keys}`, prepared: await prepare(entry.scenes.tracks.params) };
  const kept = keys.get('kept');
  const data = kept ? await findLinkedTracks(keeper, kept) : undefined;
  keys.delete('kept');
  // The sample has no use for settings that were chosen for other data.
  if (kept && !data) for (const name of [...BOUND_TO_DATA, 'camera']) keys.delete(name);
  const params = { data: data ?? null };
  const prepared = await prepare({ ...soundValues(TRACKS_SCENE, keys), ...params });
  return { query: `?${keys}`, params, prepared };
}

/** Faults are passed over. Reading the link reports them. */
async function prepare(params: Values): Promise<unknown> {
  // The page is still blank, and millions of samples take seconds.
  if (params.data) showProgress('job starting', 'Preparing your tracks.', 0.9, {});
  const prepared = await TRACKS_SCENE.prepare?.(params).catch(() => {});
  clearMessages('job starting');
  return prepared;
}
