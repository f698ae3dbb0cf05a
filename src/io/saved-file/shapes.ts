// A saved file of shapes. Its parts are the targets' files as they came, and then any tracks, as a saved file of their own.

import type { Progress } from '../progress.ts';
import { readContainer, writeContainer } from './container.ts';
import { readSavedTracks, type TrackSet, writeSavedTracks } from './tracks.ts';

/** What a target of the scene `shapes` is made from: words, or a file. */
export type TargetSource = string | File;

export interface SavedWork {
  /** A preset's JSON. */
  readonly preset: string;
  readonly tracks?: TrackSet;
  /** In their order. Words alone are in the preset. */
  readonly targets?: readonly TargetSource[];
}

interface Contents {
  readonly preset: string;
  readonly targets: readonly (string | { readonly name: string; readonly size: number })[];
  readonly tracksBytes?: number;
}

export async function writeSavedShapes(
  { preset, tracks, targets = [] }: SavedWork,
  progress: Progress = {},
): Promise<Blob> {
  const tracksFile = tracks && (await writeSavedTracks({ ...tracks, preset }, progress));
  const contents: Contents = {
    preset,
    targets: targets.map((source) =>
      typeof source === 'string' ? source : { name: source.name, size: source.size },
    ),
    tracksBytes: tracksFile?.size,
  };
  const files = targets.filter((source) => typeof source !== 'string');
  return writeContainer('shapes', contents, tracksFile ? [...files, tracksFile] : files, progress);
}

export function readSavedShapes(file: Blob, progress: Progress = {}): Promise<SavedWork> {
  return readContainer(file, progress, async (contents: Contents, reader, rest) => {
    const { preset, tracksBytes } = contents;
    const targets = contents.targets.map((target) =>
      typeof target === 'string' ? target : new File([reader.take(target.size)], target.name),
    );
    const tracks = tracksBytes ? await readSavedTracks(reader.take(tracksBytes), rest) : undefined;
    return { preset, targets, tracks };
  });
}
