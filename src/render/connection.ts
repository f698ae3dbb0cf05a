import { BACKEND_TITLES, type Backend, type BackendKind } from '../gpu/backend.ts';
import { errorMessage } from '../gpu/errors.ts';
import { choice } from '../model/params.ts';
import { Compositor } from './compositor.ts';

export const BACKEND = choice(['auto', 'webgpu', 'webgl2'], { default: 'auto' });

export type BackendChoice = typeof BACKEND.default;

/** Rejects with the reason, as a phrase, if that back end cannot be had. */
export type OpenBackend = (kind: BackendKind) => Promise<Backend>;

/** A back end that is open. */
export interface Connection {
  readonly backend: Backend;
  readonly compositor: Compositor;
  /** Why this back end runs, as a sentence. */
  readonly reason: string;
}

/** `webgpuFault` rules WebGPU out for `auto`. */
export async function connect(
  open: OpenBackend,
  wanted: BackendChoice,
  webgpuFault?: string,
): Promise<Connection> {
  if (wanted !== 'auto') {
    return connectTo(open, wanted, 'Chosen on request.').catch((error: unknown) => {
      throw new Error(
        `${BACKEND_TITLES[wanted]} was asked for, but is not available: ${errorMessage(error)}.`,
      );
    });
  }
  let fault = webgpuFault;
  try {
    if (!fault) return await connectToWebgpu(open);
  } catch (error) {
    fault = errorMessage(error);
  }
  return connectTo(open, 'webgl2', `WebGPU is not available: ${fault}.`).catch((error: unknown) => {
    throw new Error(
      `Midge needs WebGPU or WebGL2, and has neither (WebGPU: ${fault}; WebGL2: ${errorMessage(error)}). ` +
        "Turn on hardware acceleration in the browser's settings, or try a current Chrome, Edge, Firefox or Safari.",
    );
  });
}

export function connectToWebgpu(open: OpenBackend): Promise<Connection> {
  return connectTo(open, 'webgpu', 'Chosen as the fastest that this browser offers.');
}

export async function connectTo(open: OpenBackend, kind: BackendKind, reason: string): Promise<Connection> {
  const backend = await open(kind);
  try {
    return { backend, compositor: await Compositor.on(backend), reason };
  } catch (error) {
    backend.dispose();
    if (await backend.slot?.wasEvicted) return connectTo(open, kind, reason);
    throw error;
  }
}
