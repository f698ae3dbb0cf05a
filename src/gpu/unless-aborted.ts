/** Settles like `work`, or rejects as soon as `signal` aborts: a lost device may never answer, or may lie. */
export function unlessAborted<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  const waiters = waitersOn(signal);
  return new Promise((resolve, reject) => {
    if (signal.aborted) reject(signal.reason);
    waiters.add(reject);
    work.then(resolve, reject).finally(() => waiters.delete(reject));
  });
}

type Waiters = Set<(reason: unknown) => void>;

const waitersBySignal = new WeakMap<AbortSignal, Waiters>();

/** The waiters on a signal share one listener, since Node warns of a leak when a signal has over ten. */
function waitersOn(signal: AbortSignal): Waiters {
  const known = waitersBySignal.get(signal);
  if (known) return known;
  const waiters: Waiters = new Set();
  waitersBySignal.set(signal, waiters);
  signal.addEventListener('abort', () => {
    for (const reject of waiters) reject(signal.reason);
  });
  return waiters;
}
