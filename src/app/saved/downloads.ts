// The files that the page saves.

import type { Path } from '../../curves/path.ts';
import { pathToCsv } from '../../io/paths/csv.ts';
import { type Preset, presetToJson } from '../../io/preset.ts';
import type { Progress } from '../../io/progress.ts';
import type { SavedWork } from '../../io/saved-file/shapes.ts';
import type { TrackSet } from '../../io/saved-file/tracks.ts';
import { loadedScenes, sharesPath } from '../../links/catalogue.ts';
import { quote } from '../../model/params.ts';
import type { Tracks } from '../../model/tracks.ts';
import { download } from '../../panel/download.ts';
import { runLongJob } from '../long-job.ts';
import { capturePreset, joinPath } from '../work/presets.ts';
import { listWithFiles } from '../work/shapes.ts';
import type { Workspace } from '../work/workspace.ts';
import type { Keepers } from './keepers.ts';

/** A preset that has the user's tracks or shapes' files goes in one file with them. */
export async function downloadPreset(
  name: string,
  preset: Preset,
  { tracks, targets }: Omit<SavedWork, 'preset'> = {},
): Promise<void> {
  const json = presetToJson(preset);
  if (targets) await downloadShapes(name, { preset: json, tracks, targets });
  else if (tracks) await downloadTracks({ ...tracks, name }, json);
  else download(fileName(name, 'json'), new Blob([json], { type: 'application/json' }));
}

/** What is on screen, with all the data that it shows. */
export function downloadShown({ engine, work }: Workspace, keepers: Keepers): Promise<void> {
  const preset = joinPath(
    capturePreset(engine),
    sharesPath(engine.scene) && engine.params.path ? work.path : null,
  );
  const tracks = engine.params.data ? keepers.tracks.describe(engine.params.data as Tracks) : undefined;
  const targets =
    engine.scene === loadedScenes.shapes ? keepers.shapes.sourcesOf(listWithFiles(work)) : undefined;
  return downloadPreset(tracks?.name ?? (targets ? 'shapes' : 'midge-preset'), preset, { tracks, targets });
}

export function downloadTracks(set: TrackSet, preset: string): Promise<void> {
  return downloadSavedFile(set.name, async (progress) => {
    const { writeSavedTracks } = await import('../../io/saved-file/tracks.ts');
    return writeSavedTracks({ ...set, preset }, progress);
  });
}

function downloadShapes(name: string, saved: SavedWork): Promise<void> {
  return downloadSavedFile(name, async (progress) => {
    const { writeSavedShapes } = await import('../../io/saved-file/shapes.ts');
    return writeSavedShapes(saved, progress);
  });
}

async function downloadSavedFile(stem: string, write: (progress: Progress) => Promise<Blob>): Promise<void> {
  const name = fileName(stem, 'midge');
  await runLongJob('saving', `Saving ${quote(name)}.`, async (progress) =>
    download(name, await write(progress)),
  );
}

export function downloadPath(name: string, path: Path): void {
  download(fileName(name, 'csv'), new Blob([pathToCsv(path)], { type: 'text/csv' }));
}

export function downloadCode(name: string, source: string): void {
  download(fileName(name, 'wgsl'), new Blob([source], { type: 'text/wgsl' }));
}

function fileName(name: string, extension: string): string {
  return name.toLowerCase().endsWith(`.${extension}`) ? name : `${name}.${extension}`;
}
