import { runInWorker } from '../worker/run.ts';
import { checkOptions, toBlobs } from './arguments.ts';
import type { ParsedTracks, TrackFiles, TrackOptions, TrackPreview } from './options.ts';
import { type PackedTracks, unpack } from './packing.ts';

export async function parse(files: TrackFiles, options: TrackOptions = {}): Promise<ParsedTracks> {
  const tracks = await unpack((await run(files, options, false)) as PackedTracks);
  options.signal?.throwIfAborted();
  options.onProgress?.(1);
  return tracks;
}

export async function preview(files: TrackFiles, options: TrackOptions = {}): Promise<TrackPreview> {
  return (await run(files, options, true)) as TrackPreview;
}

async function run(
  files: TrackFiles,
  options: TrackOptions,
  isPreview: boolean,
): Promise<TrackPreview | PackedTracks> {
  const job = { files: toBlobs(files), choices: checkOptions(options), isPreview };
  const { signal, onProgress } = options;
  let most = 0;
  const report = (done: number): void => {
    signal?.throwIfAborted();
    // A file is begun again if its dates turn out to have the month first.
    if (done > most) onProgress?.(done);
    most = Math.max(most, done);
  };
  report(0);
  return (await runInWorker(job, report, signal)) ?? (await import('./read.ts')).runTracksJob(job, report);
}
