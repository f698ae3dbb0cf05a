import { BACKEND_TITLES, type Backend, type BackendKind } from '../gpu/backend.ts';
import { errorMessage } from '../gpu/errors.ts';
import { openBackend } from '../gpu/open.ts';
import { choice } from '../model/params.ts';
import { Compositor } from './compositor.ts';

export const BACKEND = choice(['auto', 'webgpu', 'webgl2'], { default: 'auto' });

export type BackendChoice = typeof BACKEND.default;

/** A back end, on a canvas of its own. */
export interface Connection {
  readonly renderer: Compositor;
  readonly canvas: HTMLCanvasElement;
  /** Why this back end runs, as a sentence. */
  readonly reason: string;
}

/** `webgpuFault` rules WebGPU out for `auto`. */
export async function connect(wanted: BackendChoice, webgpuFault?: string): Promise<Connection> {
  if (wanted !== 'auto') {
    return connectTo(wanted, 'Chosen on request.').catch((error: unknown) => {
      throw new Error(
        `${BACKEND_TITLES[wanted]} was asked for, but is not available: ${errorMessage(error)}.`,
      );
    });
  }
  let fault = webgpuFault;
  try {
    if (!fault) return await connectTo('webgpu', 'Chosen as the fastest that this browser offers.');
  } catch (error) {
    fault = errorMessage(error);
  }
  return connectTo('webgl2', `WebGPU is not available: ${fault}.`).catch((error: unknown) => {
    throw new Error(
      `Midge needs WebGPU or WebGL2, and has neither (WebGPU: ${fault}; WebGL2: ${errorMessage(error)}). ` +
        "Turn on hardware acceleration in the browser's settings, or try a current Chrome, Edge, Firefox or Safari.",
    );
  });
}

async function connectTo(kind: BackendKind, reason: string): Promise<Connection> {
  const canvas = document.createElement('canvas');
  const backend: Backend = await openBackend(kind, canvas);
  try {
    return { renderer: await Compositor.on(backend), canvas, reason };
  } catch (error) {
    backend.dispose();
    throw error;
  }
}
