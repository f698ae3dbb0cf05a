import type { Backend, BackendKind } from './backend.ts';
import { unlessAborted } from './errors.ts';
import { openWebgl2 } from './webgl2/open.ts';
import { openWebgpu } from './webgpu/open.ts';

const PATIENCE_MS = 5000;

/** Rejects with the reason, as a phrase, if the back end cannot be had. The canvas is spent either way. */
export async function openBackend(kind: BackendKind, canvas: HTMLCanvasElement): Promise<Backend> {
  const opening = kind === 'webgpu' ? openWebgpu(canvas) : openWebgl2(canvas);
  const timeout = AbortSignal.timeout(PATIENCE_MS);
  try {
    return await unlessAborted(timeout, opening);
  } catch (error) {
    if (!timeout.aborted) throw error;
    opening.then((late) => late.dispose()).catch(() => {});
    throw new Error(`the browser did not answer in ${PATIENCE_MS / 1000} seconds`);
  }
}
