// Brings back the files that a history entry or a link names. If some are gone, it says so, and the rest show.
import { errorMessage } from '../../gpu/errors.ts';
import { countOf } from '../../io/tracks/troubles.ts';
import { quote, type Values } from '../../model/params.ts';
import type { HistoryEntry } from '../history-entry.ts';
import { runLongJob } from '../long-job.ts';
import { showError } from '../messages.ts';
import { isWords, type ListItem, paramsForList, SHAPES_SCENE } from '../work/shapes.ts';
import { withScene } from '../work/work.ts';
import type { FileReference, ListReference, ShapesKeeper } from './shapes-keeper.ts';

export async function findShapes(keeper: ShapesKeeper, entry: HistoryEntry): Promise<HistoryEntry> {
  if (!entry.shapes) return entry;
  const params = await findList(keeper, entry.shapes, entry.scenes.shapes.params);
  return withScene(entry, SHAPES_SCENE, { params });
}

/** `params`, with as much of the list as can be had. */
export async function findList(keeper: ShapesKeeper, listed: ListReference, params: Values): Promise<Values> {
  try {
    const found = await runLongJob('loading', 'Loading your shapes from My work.', async (progress) => {
      const list: ListItem[] = [];
      const missing: FileReference[] = [];
      for (const [i, item] of listed.entries()) {
        progress.signal.throwIfAborted();
        const shape = isWords(item) ? item : await keeper.find(item.entryId);
        if (shape) list.push(shape);
        else missing.push(item as FileReference);
        progress.onProgress((i + 1) / listed.length);
      }
      if (missing.length > 0) showError(describeMissing(missing), 'lost shapes');
      return paramsForList(params, list);
    });
    return found ?? params;
  } catch (error) {
    showError(`Could not load your shapes from My work. ${errorMessage(error)}`, 'lost shapes');
    return params;
  }
}

function describeMissing(missing: readonly FileReference[]): string {
  const names = missing.flatMap(({ name }) => (name ? [quote(name)] : []));
  return names.length > 0
    ? `My work no longer has ${names.join(', ')}, so the list is shown without. Drop the file again to add it.`
    : `A link carries no files, and this browser lacks ${countOf(missing.length, 'file')} of this link's shapes. Ask for their saved file.`;
}
