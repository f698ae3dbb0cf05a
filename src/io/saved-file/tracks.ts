// A saved file of tracks. Its parts are the packed tracks, and the files that they were read from.
import type { Tracks } from '../../model/tracks.ts';
import type { Progress } from '../progress.ts';
import type { TrackChoices } from '../tracks/options.ts';
import { readContainer, writeContainer } from './container.ts';
import { packTracks, unpackTracks } from './packed-tracks.ts';

/** How to read files, as tracks or as a path. Whatever is left out is worked out from them. */
export interface Choices extends TrackChoices {
  readonly up?: 'y' | 'z';
}

/** The files that tracks or a path were read from, and how. */
export interface SourceFiles {
  readonly files: readonly File[];
  readonly choices: Choices;
}

/** Tracks, with all that the page knows of them. */
export interface TrackSet {
  readonly name: string;
  readonly data: Tracks;
  /** What was read, and what was left out and why, in sentences. */
  readonly report: readonly string[];
  /** A script's tracks have none. */
  readonly source?: SourceFiles;
}

export interface SavedTracks extends TrackSet {
  /** A preset's JSON. */
  readonly preset: string;
}

interface Contents extends Omit<SavedTracks, 'data' | 'source'> {
  readonly packedBytes: number;
  readonly choices?: Choices;
  readonly files: readonly { readonly name: string; readonly size: number }[];
}

export async function writeSavedTracks(saved: SavedTracks, progress: Progress = {}): Promise<Blob> {
  const { name, data, report, source, preset } = saved;
  const packed = await packTracks(data, progress.signal);
  const files = source?.files ?? [];
  const contents: Contents = {
    name,
    report,
    preset,
    packedBytes: packed.size,
    choices: source?.choices,
    files: files.map(({ name, size }) => ({ name, size })),
  };
  return writeContainer('tracks', contents, [packed, ...files], progress);
}

export function readSavedTracks(file: Blob, progress: Progress = {}): Promise<SavedTracks> {
  return readContainer(file, progress, async (contents: Contents, reader, rest) => {
    const { name, report, preset, packedBytes, choices, files } = contents;
    const data = await unpackTracks(reader.take(packedBytes), rest);
    const originals = files.map((original) => new File([reader.take(original.size)], original.name));
    return { name, report, preset, data, source: choices && { files: originals, choices } };
  });
}
