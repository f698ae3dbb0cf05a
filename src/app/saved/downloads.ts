// The files that the page saves.
import type { Path } from '../../curves/path.ts';
import { pathToCsv } from '../../io/paths/csv.ts';
import { type Preset, presetToJson } from '../../io/preset.ts';
import type { TrackSet } from '../../io/saved-tracks/file.ts';
import { quote } from '../../model/params.ts';
import { download } from '../../panel/download.ts';
import { runLongJob } from '../long-job.ts';

/** A preset that has the user's tracks goes in one file with them. */
export async function downloadPreset(name: string, preset: Preset, tracks?: TrackSet | null): Promise<void> {
  const json = presetToJson(preset);
  if (tracks) await downloadTracks({ ...tracks, name }, json);
  else download(fileName(name, 'json'), new Blob([json], { type: 'application/json' }));
}

export async function downloadTracks(set: TrackSet, preset: string): Promise<void> {
  const name = fileName(set.name, 'midge');
  await runLongJob('saving', `Saving ${quote(name)}.`, async (progress) => {
    const { writeSavedTracks } = await import('../../io/saved-tracks/file.ts');
    download(name, await writeSavedTracks({ ...set, preset }, progress));
  });
}

export function downloadPath(name: string, path: Path): void {
  download(fileName(name, 'csv'), new Blob([pathToCsv(path)], { type: 'text/csv' }));
}

function fileName(name: string, extension: string): string {
  return name.toLowerCase().endsWith(`.${extension}`) ? name : `${name}.${extension}`;
}
