import type { Backend, Resource, Texture } from './backend.ts';
import { openBackend } from './open.ts';
import { asGuest } from './webgpu/guest.ts';

/** A `GPUTexture` or a `WebGLTexture`. */
export type TextureHandle = object;

/** A back end on another renderer's device or context. It trades textures with that one, and leaves its state as it was. */
export interface GuestBackend extends Backend {
  /** What `present` drew last, as an input. */
  screenInput(): Resource;
  /** One of the other renderer's depth textures, as an input. It is not to be disposed. */
  depthInput(handle: TextureHandle): Resource;
  nativeTexture(texture: Texture): TextureHandle;
  /** Puts the other renderer's state aside once for all of these calls, and not for each. */
  withSavedState<Result>(calls: () => Result): Result;
}

export async function openGuest(lent: GPUDevice | WebGL2RenderingContext): Promise<GuestBackend> {
  if ('queue' in lent) return asGuest(await openBackend('webgpu', { device: lent }));
  return (await import('./webgl2/guest.ts')).openWebgl2Guest(lent);
}
