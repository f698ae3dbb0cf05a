import { readPresetText } from '../preset.ts';
import type { Progress } from '../progress.ts';
import { savedKind } from './container.ts';
import { readSavedShapes, type SavedWork } from './shapes.ts';
import { readSavedTracks } from './tracks.ts';

/** Reads any file that the page saves: a preset, tracks or shapes. Resolves to undefined for any other. */
export async function readSavedWork(file: Blob, progress: Progress = {}): Promise<SavedWork | undefined> {
  const kind = await savedKind(file);
  if (kind === 'shapes') return readSavedShapes(file, progress);
  if (kind === 'tracks') {
    const tracks = await readSavedTracks(file, progress);
    return { preset: tracks.preset, tracks };
  }
  const preset = await readPresetText(file);
  return preset === undefined ? undefined : { preset };
}
