import type { Backend, Texture } from '../backend.ts';
import type { GuestBackend } from '../guest.ts';
import type { Bindable, HeldTexture } from './memory.ts';

/** A WebGPU device has no state to save, so this only has to exchange textures. */
export function asGuest(backend: Backend): GuestBackend {
  return Object.assign(backend, {
    screenInput: () => bindable((backend.screenTexture as GPUTexture).createView()),
    depthInput: (handle: GPUTexture) => bindable(handle.createView({ aspect: 'depth-only' })),
    nativeTexture: ({ texture }: Texture & HeldTexture) => texture,
    withSavedState: <Result>(calls: () => Result) => calls(),
  });
}

function bindable(binding: GPUTextureView): Bindable {
  return { binding, dispose() {} };
}
