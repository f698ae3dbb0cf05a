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

/** Settles like `work`, or rejects as soon as `signal` aborts: a lost device may never answer, or may lie. */
export function unlessAborted<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
