// Brings back the files that a history entry or a link names. If some are gone, it says so, and the rest show.
import { errorMessage } from '../../gpu/errors.ts';
import { countOf } from '../../model/count-of.ts';
import { quote, type Values } from '../../model/params.ts';
import type { Shape } from '../../model/shape.ts';
import type { HistoryEntry } from '../history-entry.ts';
import { runLongJob } from '../long-job.ts';
import { showError } from '../messages.ts';
import { isWords, type ListItem } from '../work/shapes.ts';
import { withScene } from '../work/work.ts';
import type { FileReference, ListReference, ShapesKeeper } from './shapes-keeper.ts';

export async function findShapes(keeper: ShapesKeeper, entry: HistoryEntry): Promise<HistoryEntry> {
  if (!entry.shapes) return entry;
  const params = await findList(keeper, entry.shapes, entry.scenes.shapes.params);
  return withScene(entry, 'shapes', { params });
}

/** `params`, with as much of the list as can be had. If the user cancels, they have only its words. */
export async function findList(keeper: ShapesKeeper, listed: ListReference, params: Values): Promise<Values> {
  const faults: string[] = [];
  const missing: FileReference[] = [];
  const findFile = async (reference: FileReference): Promise<Shape[]> => {
    try {
      const shape = await keeper.find(reference.entryId);
      if (shape) return [shape];
      missing.push(reference);
    } catch (error) {
      faults.push(`Could not load a shape from My work. ${errorMessage(error)}`);
    }
    return [];
  };
  const found = await runLongJob('loading', 'Loading your shapes from My work.', async (progress) => {
    const list: ListItem[] = [];
    for (const [i, item] of listed.entries()) {
      progress.signal.throwIfAborted();
      progress.onProgress((i + 0.5) / listed.length);
      list.push(...(isWords(item) ? [item] : await findFile(item)));
    }
    const { paramsForList } = await import('../shapes/list.ts');
    return paramsForList(params, list);
  }).catch((error) => void faults.push(errorMessage(error)));
  if (missing.length > 0) faults.unshift(describeMissing(missing));
  if (faults.length > 0) showError([...new Set(faults)].join(' '), 'lost shapes');
  return found ?? params;
}

function describeMissing(missing: readonly FileReference[]): string {
  const names = missing.flatMap(({ name }) => (name ? [quote(name)] : []));
  return names.length > 0
    ? `Your list lacks ${names.join(', ')}, which My work no longer has. Drop a file on the page to add it again.`
    : `A link carries no files, and this browser lacks ${countOf(missing.length, 'file')} of this link's shapes. Ask for their saved file.`;
}
