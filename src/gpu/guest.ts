import type { Backend, Resource, Texture } from './backend.ts';
import { openBackend } from './open.ts';
import { asGuest } from './webgpu/guest.ts';

/** A `GPUTexture` or a `WebGLTexture`. */
export type TextureHandle = object;

/** A back end on another renderer's device or context. It trades textures with that one, and leaves that renderer's state as it was. */
export interface GuestBackend extends Backend {
  /** What `present` drew last, as an input. */
  screenInput(): Resource;
  /** One of the other renderer's depth textures, as an input. It is not to be disposed. */
  depthInput(handle: TextureHandle): Resource;
  nativeTexture(texture: Texture): TextureHandle;
  /** Saves and restores the other renderer's state once round all of these calls, instead of once for each. */
  withSavedState<Result>(calls: () => Result): Result;
}

export async function openGuest(lent: GPUDevice | WebGL2RenderingContext): Promise<GuestBackend> {
  if ('queue' in lent) return asGuest(await openBackend('webgpu', { device: lent }));
  return (await import('./webgl2/guest.ts')).openWebgl2Guest(lent);
}
