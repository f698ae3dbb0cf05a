import type { Host } from '../gpu/backend.ts';
import { checkValue, quote } from '../model/params.ts';
import { BACKEND, type BackendChoice } from './connection.ts';

/** Checks what a caller lends to draw with, and gives the back end that follows from it. */
export function checkHost({
  backend = BACKEND.default,
  canvas,
  device,
}: Host & { readonly backend?: BackendChoice }): BackendChoice {
  if (canvas !== undefined && typeof canvas?.getContext !== 'function') {
    throw new TypeError(`canvas must be an OffscreenCanvas or a canvas element, not ${quote(canvas)}.`);
  }
  checkValue('backend', BACKEND, backend);
  if (device === undefined) return backend;
  if (typeof device?.createBuffer !== 'function' || !device.queue) {
    throw new TypeError(`device must be a GPUDevice, not ${quote(device)}.`);
  }
  if (backend === 'webgl2') throw new RangeError('A device is for WebGPU, so backend cannot be webgl2.');
  return 'webgpu';
}

export function checkHasGpu({ canvas, device }: Host): void {
  if (!device && !canvas && !globalThis.navigator?.gpu && !globalThis.OffscreenCanvas) {
    throw new Error('There is no GPU to ask for here. In Node, pass a device from the webgpu package.');
  }
}
