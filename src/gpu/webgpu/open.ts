import type { Backend, Host } from '../backend.ts';
import { LARGE_BLOCK_BYTES } from '../uniform-blocks.ts';
import { WebgpuBackend } from './backend.ts';

/** Wider than any screen. More would only let a huge element take more memory. */
const LONGEST_USEFUL_SIDE = 16_384;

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
    const caveat = isInCompatibilityMode(device) ? 'WebGPU runs in compatibility mode.' : undefined;
    return new WebgpuBackend(device, { adapter: adapterName(info), caveat, context, isBorrowed });
  } catch (error) {
    if (!isBorrowed) device.destroy();
    throw error;
  }
}

/** Asks for larger sizes and a canvas format, and for nothing that a shader could use, so one that works on one device works on all. */
async function requestDevice(): Promise<{ device: GPUDevice; info: GPUAdapterInfo }> {
  const adapter = await requestAdapter();
  const { maxBufferSize, maxStorageBufferBindingSize, maxTextureDimension2D } = adapter.limits;
  const requiredLimits = {
    maxBufferSize,
    maxStorageBufferBindingSize,
    // In compatibility mode the default is too small for the largest uniforms that a shader may have.
    maxUniformBufferBindingSize: Math.min(adapter.limits.maxUniformBufferBindingSize, LARGE_BLOCK_BYTES),
    maxTextureDimension2D: Math.min(maxTextureDimension2D, LONGEST_USEFUL_SIDE),
  };
  const requiredFeatures = (['bgra8unorm-storage'] as const).filter((name) => adapter.features.has(name));
  try {
    return { device: await adapter.requestDevice({ requiredLimits, requiredFeatures }), info: adapter.info };
  } catch {
    // A refused request may have used the adapter up.
    const fresh = await requestAdapter();
    return { device: await fresh.requestDevice(), info: fresh.info };
  }
}

async function requestAdapter(): Promise<GPUAdapter> {
  const gpu = globalThis.navigator?.gpu;
  if (!gpu) {
    throw new Error(
      globalThis.isSecureContext === false ? 'it needs HTTPS or localhost' : 'this browser does not offer it',
    );
  }
  const core = { powerPreference: 'high-performance' } as const;
  // Android without Vulkan has only this.
  const compatible = { ...core, featureLevel: 'compatibility' };
  const adapter = (await gpu.requestAdapter(core)) ?? (await gpu.requestAdapter(compatible));
  if (!adapter) throw new Error('the browser found no adapter');
  return adapter;
}

/** The feature alone does not tell, since browsers from before the mode do not list it. */
function isInCompatibilityMode({ features, limits }: GPUDevice): boolean {
  return (
    !features.has('core-features-and-limits') && Reflect.get(limits, 'maxStorageBuffersInVertexStage') === 0
  );
}

function adapterName(info: Partial<GPUAdapterInfo> = {}): string {
  const { vendor = '', architecture = '', description, isFallbackAdapter } = info;
  const unnamed = isFallbackAdapter ? 'Software adapter' : 'Unnamed adapter';
  return description || `${vendor} ${architecture}`.trim() || unnamed;
}
