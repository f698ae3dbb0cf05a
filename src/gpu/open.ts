import type { Backend, BackendKind, Host } from './backend.ts';
import { unlessAborted } from './unless-aborted.ts';
import { openWebgpu } from './webgpu/open.ts';

const OPEN_TIMEOUT_MS = 5000;

/** Rejects with the reason, as a phrase, if the back end cannot be had. */
export async function openBackend(
  kind: BackendKind,
  host: Host,
  timeoutMs = OPEN_TIMEOUT_MS,
): Promise<Backend> {
  const open = kind === 'webgpu' ? openWebgpu : (await import('./webgl2/open.ts')).openWebgl2;
  const opening = open(host);
  const timeout = AbortSignal.timeout(timeoutMs);
  try {
    return await unlessAborted(timeout, opening);
  } catch (error) {
    if (!timeout.aborted) throw error;
    opening.then((late) => late.dispose()).catch(() => {});
    throw new Error(`the browser did not answer in ${timeoutMs / 1000} seconds`);
  }
}
