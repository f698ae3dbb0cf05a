import type { Backend } from '../backend.ts';
import { WebgpuBackend } from './backend.ts';

/** Asks for no feature and no raised limit, so what works on one device works on all. */
export async function openWebgpu(canvas?: HTMLCanvasElement): Promise<Backend> {
  const { gpu } = navigator;
  if (!gpu) {
    throw new Error(
      globalThis.isSecureContext ? 'this browser does not offer it' : 'it needs HTTPS or localhost',
    );
  }
  const adapter = await gpu.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw new Error('the browser found no adapter');
  const device = await adapter.requestDevice();
  try {
    const context = canvas?.getContext('webgpu');
    if (context === null) throw new Error('the canvas refused a context');
    const { vendor, architecture, description } = adapter.info;
    const name = description || `${vendor} ${architecture}`.trim() || 'Unnamed adapter';
    return new WebgpuBackend(device, name, gpu.getPreferredCanvasFormat(), context);
  } catch (error) {
    device.destroy();
    throw error;
  }
}
