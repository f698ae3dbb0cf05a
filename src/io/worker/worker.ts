// The Worker that reads one path or one set of tracks, and reports its progress and its result.
import { PATH_ERRORS } from '../paths/errors.ts';
import type { FlatPath, PathJob } from '../paths/read.ts';
import { AmbiguousTracksError } from '../tracks/ambiguous.ts';
import type { TrackPreview } from '../tracks/options.ts';
import { buffersOf, type PackedTracks } from '../tracks/packing.ts';
import { runTracksJob, type TracksJob } from '../tracks/read.ts';

export type Reply =
  | { readonly done: number }
  | { readonly result: TrackPreview | PackedTracks | FlatPath }
  | { readonly error: unknown }
  /** A copy of an error keeps neither its own class nor its fields. */
  | { readonly preview: TrackPreview; readonly message: string }
  | { readonly pathError: keyof typeof PATH_ERRORS; readonly message: string };

const reply = (message: Reply, transfer: Transferable[] = []): void => postMessage(message, { transfer });

addEventListener('message', async ({ data: job }: MessageEvent<TracksJob | PathJob>) => {
  let percent = 0;
  try {
    if ('file' in job) return reply({ result: await (await import('../paths/read.ts')).runPathJob(job) });
    const result = await runTracksJob(job, (done) => {
      if (Math.floor(100 * done) > percent) reply({ done });
      percent = Math.max(percent, Math.floor(100 * done));
    });
    reply({ result }, 'starts' in result ? (buffersOf(result) as Transferable[]) : []);
  } catch (error) {
    if (error instanceof Error && error.name in PATH_ERRORS)
      return reply({ pathError: error.name as keyof typeof PATH_ERRORS, message: error.message });
    reply(
      error instanceof AmbiguousTracksError ? { preview: error.preview, message: error.message } : { error },
    );
  }
});
