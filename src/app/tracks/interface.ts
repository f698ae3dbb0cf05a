import { soundValues } from '../../links/link.ts';
import type { Values } from '../../model/params.ts';
import type { Scene } from '../../model/scene.ts';
import { tracks } from '../../scenes/tracks/index.ts';
import { clearMessages, showProgress } from '../messages.ts';
import { findLinkedTracks } from '../saved/find-tracks.ts';
import type { Keepers } from '../saved/keepers.ts';
import type { Page, ResolvedLink, SceneInterface } from '../scene-interface.ts';
import { BOUND_TO_DATA } from '../work/tracks.ts';
import { createTracksBar } from './bar.ts';
import { Explorer } from './explore/explorer.ts';

const scene: Scene = tracks;

export function createInterface(page: Page): SceneInterface {
  const { workspace, keepers, view, showsUi } = page;
  const explorer = new Explorer(workspace, view, showsUi);
  return {
    above: showsUi ? createTracksBar(workspace, keepers, page) : undefined,
    commands: () => explorer.commands,
    keptOnReset: ({ data, up }): Values => (data ? { data, up } : {}),
  };
}

/** Finds the tracks that `kept` names, and prepares them. */
export async function resolveLink(
  keys: URLSearchParams,
  keepers: Keepers,
  resumed?: Values,
): Promise<ResolvedLink> {
  const kept = keys.get('kept');
  keys.delete('kept');
  if (resumed) return { prepared: await prepare(resumed) };
  const data = kept ? await findLinkedTracks(keepers.tracks, kept) : undefined;
  // The sample has no use for settings that were chosen for other data.
  if (kept && !data) for (const name of [...BOUND_TO_DATA, 'camera']) keys.delete(name);
  const params = { data: data ?? null };
  return { params, prepared: await prepare({ ...soundValues(scene, keys), ...params }) };
}

async function prepare(params: Values): Promise<unknown> {
  // The page is still blank, and millions of samples take seconds.
  if (params.data) showProgress('job starting', 'Preparing your tracks.', 0.9, {});
  // Reading the link reports any fault.
  const prepared = await scene.prepare?.(params).catch(() => {});
  clearMessages('job starting');
  return prepared;
}
