import type { Backend, BackendKind, Host } from './backend.ts';
import { unlessAborted } from './errors.ts';
import { openWebgpu } from './webgpu/open.ts';

const PATIENCE_MS = 5000;

/** Rejects with the reason, as a phrase, if the back end cannot be had. */
export async function openBackend(kind: BackendKind, host: Host, patienceMs = PATIENCE_MS): Promise<Backend> {
  const open = kind === 'webgpu' ? openWebgpu : (await import('./webgl2/open.ts')).openWebgl2;
  const opening = open(host);
  const timeout = AbortSignal.timeout(patienceMs);
  try {
    return await unlessAborted(timeout, opening);
  } catch (error) {
    if (!timeout.aborted) throw error;
    opening.then((late) => late.dispose()).catch(() => {});
    throw new Error(`the browser did not answer in ${patienceMs / 1000} seconds`);
  }
}
