import type { ParsedTracks, TrackFiles, TrackOptions, TrackPreview } from './options.ts';

export async function parse(_files: TrackFiles, _options: TrackOptions = {}): Promise<ParsedTracks> {
  throw new Error('Tracks cannot be read yet.');
}

export async function preview(_files: TrackFiles, _options: TrackOptions = {}): Promise<TrackPreview> {
  throw new Error('Tracks cannot be read yet.');
}
