// What the page does before it starts in the scene `shapes`.
import type { HistoryEntry } from './history-entry.ts';
import { findList } from './saved/find-shapes.ts';
import type { ShapesKeeper } from './saved/shapes-keeper.ts';
import { listFromKept } from './shapes/link.ts';
import { type ResolvedLink, soundValues } from './start-link.ts';
import { SHAPES_SCENE } from './work/shapes.ts';

/** Finds the files that a link names, unless the history's `entry` has its own, and prepares all the shapes. */
export async function resolveShapesLink(
  keys: URLSearchParams,
  keeper: ShapesKeeper,
  entry?: HistoryEntry,
): Promise<ResolvedLink> {
  const kept = keys.get('kept');
  keys.delete('kept');
  const linked = soundValues(SHAPES_SCENE, keys);
  const listed = kept && !entry ? listFromKept(kept, String(linked.text)) : undefined;
  const params = listed ? await findList(keeper, listed, linked) : (entry?.scenes.shapes.params ?? linked);
  // Reading the link reports any fault.
  const prepared = await SHAPES_SCENE.prepare?.(params).catch(() => {});
  return { query: `?${keys}`, params: { targets: params.targets }, prepared };
}
