import { DeviceLostError } from '../gpu/errors.ts';
import type { Schema } from '../model/params.ts';
import { createRenderer, type RendererOptions } from '../render/create-renderer.ts';
import type { Renderer } from '../render/renderer.ts';
import { EXIT, Failure } from './failure.ts';

/** Resolves to the adapter's name, once `work` is done. `advice` is for when the GPU is lost. */
export async function withRenderer(
  options: RendererOptions<Schema>,
  advice: string,
  work: (renderer: Renderer) => Promise<void>,
): Promise<string> {
  let renderer: Renderer | undefined;
  try {
    renderer = await createRenderer({ ...options, backend: 'webgpu' });
    // A halt also rejects the export that is waiting, so it needs no report of its own.
    renderer.on('halt', () => {});
    await work(renderer);
    return renderer.device.adapter;
  } catch (error) {
    if (!(error instanceof DeviceLostError || renderer?.isHalted)) throw error;
    throw new Failure(EXIT.deviceLost, `The GPU was lost, and did not recover. ${advice}`);
  } finally {
    renderer?.dispose();
  }
}
