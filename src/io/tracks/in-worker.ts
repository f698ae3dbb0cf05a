import { AmbiguousTracksError } from './ambiguous.ts';
import type { Job, runJob } from './read.ts';
import type { Reply } from './worker.ts';

/** A Worker for each job. Ending it stops the job wherever it is, and frees all that it used. */
export async function runInWorker(
  job: Job,
  report: (done: number) => void,
  signal?: AbortSignal,
): ReturnType<typeof runJob> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const listening = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason), { signal: listening.signal });
      worker.onerror = (event) => {
        event.preventDefault();
        reject(
          new Error(
            `The Worker that reads tracks ${event.message ? `failed: ${event.message}` : 'could not be loaded.'}`,
          ),
        );
      };
      worker.onmessageerror = () => reject(new RangeError('There is not enough memory for these tracks.'));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        try {
          if ('done' in data) report(data.done);
          else if ('result' in data) resolve(data.result);
          else
            throw 'error' in data
              ? data.error
              : Object.assign(new AmbiguousTracksError(data.preview), { message: data.message });
        } catch (error) {
          reject(error);
        }
      };
      worker.postMessage(job);
    });
  } finally {
    listening.abort();
    worker.terminate();
  }
}
