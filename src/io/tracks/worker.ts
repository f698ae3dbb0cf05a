// Does one job, and says how it went.
import { AmbiguousTracksError } from './ambiguous.ts';
import type { TrackPreview } from './options.ts';
import { buffersOf, type PackedTracks } from './packing.ts';
import { type Job, runJob } from './read.ts';

export type Reply =
  | { readonly done: number }
  | { readonly result: TrackPreview | PackedTracks }
  | { readonly error: unknown }
  /** A copy of an error keeps neither its own class nor its fields. */
  | { readonly preview: TrackPreview; readonly message: string };

const reply = (message: Reply, transfer: Transferable[] = []): void => postMessage(message, { transfer });

addEventListener('message', async ({ data: job }: MessageEvent<Job>) => {
  let percent = 0;
  try {
    const result = await runJob(job, (done) => {
      if (Math.floor(100 * done) > percent) reply({ done });
      percent = Math.max(percent, Math.floor(100 * done));
    });
    reply({ result }, 'starts' in result ? (buffersOf(result) as Transferable[]) : []);
  } catch (error) {
    reply(
      error instanceof AmbiguousTracksError ? { preview: error.preview, message: error.message } : { error },
    );
  }
});
