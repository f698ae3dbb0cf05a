// Starts the compiler's Worker, the browser's way or Node's.
import wasmAddress from 'naga-wasm/naga_bg.wasm?url';
import type { Message, Reply } from './compiler-worker.ts';
import workerAddress from './compiler-worker.ts?worker&url';
import type { Job } from './job.ts';

export interface Thread {
  /** The answer goes to the listener that the thread was started with. */
  send(job: Job): void;
  end(): void;
}

type Listener = (reply: Reply) => void;

/** A page cannot start a Worker from another origin, such as a CDN, but a script of its own can import from there. */
let importer: string | undefined;

export function startThread(listener: Listener): Thread {
  // Vite runs these sources in Node for tests, and builds no Worker then.
  if (import.meta.env.SSR) return startInThisThread(listener);
  const worker = globalThis.location ? startWebWorker(listener) : startNodeWorker(listener);
  return {
    send: (job) => worker.postMessage({ job, wasmAddress: toUrl(wasmAddress).href } satisfies Message),
    end: () => void worker.terminate(),
  };
}

/** Beside `import.meta.url`, webpack would take an address for a module that it cannot find. */
function toUrl(address: string): URL {
  return new URL(address, globalThis.location?.href);
}

function startWebWorker(listener: Listener): Worker {
  const url = toUrl(workerAddress);
  if (url.origin !== origin) {
    const script = new Blob([`import ${JSON.stringify(url)}`], { type: 'text/javascript' });
    importer ??= URL.createObjectURL(script);
  }
  const worker = new Worker(importer ?? url, { type: 'module' });
  worker.onmessage = ({ data }) => listener(data);
  worker.onerror = (event) => {
    event.preventDefault();
    listener({
      failedToLoad: event.message ?? `${url} could not be fetched, or is not allowed as a Worker.`,
    });
  };
  return worker;
}

function startNodeWorker(listener: Listener): import('node:worker_threads').Worker {
  const { Worker } = process.getBuiltinModule('node:worker_threads');
  // The program's own flags, such as `--input-type`, may not suit a Worker.
  const worker = new Worker(toUrl(workerAddress), { execArgv: [] });
  worker.on('message', listener);
  worker.on('error', ({ message }) => listener({ crashed: message }));
  // While a job runs, the timer for its time limit keeps the program alive.
  worker.unref();
  return worker;
}

function startInThisThread(listener: Listener): Thread {
  return {
    send: (job) =>
      void import('./job.ts')
        .then(({ runJob }) => runJob(job))
        .then(listener, ({ message }) => listener({ crashed: message })),
    end() {},
  };
}
