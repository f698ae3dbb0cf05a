// Brings back the tracks that a history entry or a link names. If they are gone, it says so, and the sample shows.
import { errorMessage } from '../../gpu/errors.ts';
import { quote } from '../../model/params.ts';
import type { Tracks } from '../../model/tracks.ts';
import type { HistoryEntry } from '../history-entry.ts';
import { runLongJob } from '../long-job.ts';
import { showError } from '../messages.ts';
import { rejoinTracks, withTracks } from '../work/tracks.ts';
import type { TracksKeeper } from './tracks-keeper.ts';

export async function findTracks(keeper: TracksKeeper, entry: HistoryEntry): Promise<HistoryEntry> {
  if (!entry.tracks) return entry;
  const { entryId, name } = entry.tracks;
  const missing = `The tracks ${quote(name)} are not in My work. Open their file again.`;
  const data = await load(keeper, entryId, quote(name), missing);
  return data ? rejoinTracks(entry, data) : withTracks(entry, null);
}

export function findLinkedTracks(keeper: TracksKeeper, entryId: string): Promise<Tracks | undefined> {
  const missing =
    "A link carries no tracks, and this link's are not in this browser, so the sample is shown. Ask for their saved file.";
  return load(keeper, entryId, "the link's tracks", missing);
}

async function load(
  keeper: TracksKeeper,
  entryId: string,
  title: string,
  missing: string,
): Promise<Tracks | undefined> {
  try {
    return await runLongJob('loading', `Loading ${title} from My work.`, async (progress) => {
      const data = await keeper.find(entryId, progress);
      if (!data) showError(missing, 'lost tracks');
      return data;
    });
  } catch (error) {
    showError(`Could not load ${title} from My work. ${errorMessage(error)}`, 'lost tracks');
    return undefined;
  }
}
