// The script of the compiler's Worker, in a browser or in Node.
import { errorMessage } from '../../gpu/errors.ts';
import { loadNaga } from '../naga.ts';
import { type Job, type Outcome, runJob } from './job.ts';

export interface Message {
  readonly job: Job;
  /** Only the page's bundler knows where it has put this file. */
  readonly wasmAddress: string;
}

/** After either kind of failure the Worker is of no more use. */
export type Reply = Outcome | { readonly failedToLoad: string } | { readonly crashed: string };

const node = globalThis.process?.getBuiltinModule?.('node:worker_threads').parentPort;
const port = (node ?? globalThis) as unknown as MessagePort;

port.addEventListener('message', async ({ data }: MessageEvent<Message>) =>
  port.postMessage(await answer(data)),
);

async function answer({ job, wasmAddress }: Message): Promise<Reply> {
  try {
    await loadOnce(new URL(wasmAddress));
  } catch (error) {
    return { failedToLoad: errorMessage(error) };
  }
  try {
    return runJob(job);
  } catch (error) {
    return { crashed: errorMessage(error) };
  }
}

let loading: Promise<void> | undefined;

function loadOnce(url: URL): Promise<void> {
  loading ??= loadNaga(node ? process.getBuiltinModule('node:fs').readFileSync(url) : url);
  return loading;
}
