import type { ParsedTracks, TrackFiles, TrackOptions, TrackPreview } from './tracks/options.ts';

/** Reads one set of tracks. A file with more than one reading rejects with an `AmbiguousTracksError`. Also works in Node. */
export async function parseTracks(files: TrackFiles, options?: TrackOptions): Promise<ParsedTracks> {
  return (await import('./tracks/index.ts')).parse(files, options);
}

/** Reads only the start of the first file, and says how it would be read with these options. */
export async function previewTracks(files: TrackFiles, options?: TrackOptions): Promise<TrackPreview> {
  return (await import('./tracks/index.ts')).preview(files, options);
}
