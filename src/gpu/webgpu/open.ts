import type { Backend, Host } from '../backend.ts';
import { WebgpuBackend } from './backend.ts';

export async function openWebgpu(host: Host): Promise<Backend> {
  const { device, info } = host.device
    ? { device: host.device, info: host.device.adapterInfo }
    : await requestDevice();
  const isBorrowed = device === host.device;
  try {
    host.signal?.throwIfAborted();
    // Only now, so that a canvas can still go to WebGL2 if there is no device.
    const canvas = host.canvas ?? host.createCanvas?.();
    const context = canvas?.getContext('webgpu') as GPUCanvasContext | null | undefined;
    if (context === null) throw new Error('the canvas refused a context');
    return new WebgpuBackend(device, { adapter: adapterName(info), context, isBorrowed });
  } catch (error) {
    if (!isBorrowed) device.destroy();
    throw error;
  }
}

/** Asks for no feature and no raised limit, so what works on one device works on all. */
async function requestDevice(): Promise<{ device: GPUDevice; info: GPUAdapterInfo }> {
  const gpu = globalThis.navigator?.gpu;
  if (!gpu) {
    throw new Error(
      globalThis.isSecureContext === false ? 'it needs HTTPS or localhost' : 'this browser does not offer it',
    );
  }
  const adapter = await gpu.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw new Error('the browser found no adapter');
  return { device: await adapter.requestDevice(), info: adapter.info };
}

function adapterName({ vendor = '', architecture = '', description }: Partial<GPUAdapterInfo> = {}): string {
  return description || `${vendor} ${architecture}`.trim() || 'Unnamed adapter';
}
