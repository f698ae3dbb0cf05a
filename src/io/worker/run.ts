import { PATH_ERRORS } from '../paths/errors.ts';
import type { FlatPath, PathJob } from '../paths/read.ts';
import { AmbiguousTracksError } from '../tracks/ambiguous.ts';
import type { runTracksJob, TracksJob } from '../tracks/read.ts';
import type { Reply } from './worker.ts';
import workerAddress from './worker.ts?worker&url';

type Result<Asked> = Asked extends PathJob ? FlatPath : Awaited<ReturnType<typeof runTracksJob>>;

/** A page cannot start a Worker from another origin, such as a CDN, but a script of its own can import from there. */
let importer: string | undefined;

/** Undefined where no Worker can be started, as in Node. */
function startWorker(): Worker | undefined {
  try {
    // Beside `import.meta.url`, webpack would take the address for a module that it cannot find.
    const url = new URL(workerAddress, location.href);
    if (url.origin === origin) return new Worker(url, { type: 'module' });
    importer ??= URL.createObjectURL(
      new Blob([`import ${JSON.stringify(url)}`], { type: 'text/javascript' }),
    );
    return new Worker(importer, { type: 'module' });
  } catch {
    return undefined;
  }
}

/**
 * A Worker for each job: ending it stops the job wherever it is, and frees all that it used.
 * Resolves to undefined if none can be loaded.
 */
export async function runInWorker<Asked extends TracksJob | PathJob>(
  job: Asked,
  report: (done: number) => void,
  signal?: AbortSignal,
): Promise<Result<Asked> | undefined> {
  const worker = startWorker();
  if (!worker) return undefined;
  const listening = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason), { signal: listening.signal });
      worker.onerror = (event) => {
        event.preventDefault();
        if (event.message) reject(new Error(`The Worker that reads files failed: ${event.message}`));
        else resolve(undefined);
      };
      worker.onmessageerror = () => reject(new RangeError('There is not enough memory for these tracks.'));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        try {
          if ('done' in data) report(data.done);
          else if ('result' in data) resolve(data.result as Result<Asked>);
          else if ('pathError' in data) throw new PATH_ERRORS[data.pathError](data.message);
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
