import { constants } from 'node:os';
import { Failure } from './failure.ts';

/** Under npx one Ctrl-C comes twice: from the terminal, and passed on by npm. */
const ECHO_MS = 1000;

/** The first Ctrl-C lets the command tidy up. A later one ends the process at once. */
export function abortOnInterrupt(): AbortSignal {
  const interruption = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM'] as const) {
    process.on(name, () => {
      interruption.abort(new Failure(128 + constants.signals[name], 'Interrupted.'));
      setTimeout(() => process.removeAllListeners(name), ECHO_MS);
    });
  }
  return interruption.signal;
}
