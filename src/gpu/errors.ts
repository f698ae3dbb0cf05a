export class DeviceLostError extends Error {
  override readonly name = 'DeviceLostError';
}

export class PipelineError extends Error {
  override readonly name = 'PipelineError';
}

export class OutOfMemoryError extends Error {
  override readonly name = 'OutOfMemoryError';

  constructor() {
    super('The GPU ran out of memory.');
  }
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What waits on each signal. They share one listener, since Node warns of a leak when there are over ten. */
const waiting = new WeakMap<AbortSignal, Set<(reason: unknown) => void>>();

/** Settles like `work`, or rejects as soon as `signal` aborts: a lost device may never answer, or may lie. */
export function unlessAborted<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  const rejecters = waiting.get(signal) ?? new Set();
  if (!waiting.has(signal)) {
    waiting.set(signal, rejecters);
    signal.addEventListener('abort', () => {
      for (const reject of rejecters) reject(signal.reason);
    });
  }
  return new Promise((resolve, reject) => {
    if (signal.aborted) reject(signal.reason);
    rejecters.add(reject);
    work.then(resolve, reject).finally(() => rejecters.delete(reject));
  });
}
