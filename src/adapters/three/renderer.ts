// What Midge needs of three.js's renderers, and all that differs between them.
import { type Scene, type Texture, Vector2, Vector4, type WebGLRenderer } from 'three';
import type { WebGPURenderer } from 'three/webgpu';
import type { TextureHandle } from '../../gpu/guest.ts';
import { quote } from '../../model/params.ts';
import type { Size } from '../../render/frame.ts';

export type AnyRenderer = WebGLRenderer | WebGPURenderer;

/** What three.js's own types leave out of `WebGPURenderer.backend`. */
interface NodeBackend {
  readonly device?: GPUDevice;
  readonly gl?: WebGL2RenderingContext;
  get(texture: Texture): { texture?: GPUTexture; textureGPU?: WebGLTexture };
}

export interface DepthBuffer {
  readonly isReversed: boolean;
  readonly isLogarithmic: boolean;
  readonly hasStencil: boolean;
}

export function checkRenderer(renderer: unknown): AnyRenderer {
  const { isWebGLRenderer, isWebGPURenderer } = Object(renderer);
  if (isWebGLRenderer || isWebGPURenderer) return renderer as AnyRenderer;
  throw new TypeError(`renderer must be three.js's WebGPURenderer or WebGLRenderer, not ${quote(renderer)}.`);
}

/** `WebGPURenderer`, on either of its back ends. */
export function usesNodes(renderer: AnyRenderer): renderer is WebGPURenderer {
  return 'isWebGPURenderer' in renderer;
}

export async function borrowGpu(renderer: AnyRenderer): Promise<GPUDevice | WebGL2RenderingContext> {
  if (!usesNodes(renderer)) return renderer.getContext() as WebGL2RenderingContext;
  // Only this settles which back end it has.
  await renderer.init();
  const { device, gl } = nodeBackend(renderer);
  return device ?? (gl as WebGL2RenderingContext);
}

export function nativeTexture(renderer: AnyRenderer, texture: Texture): TextureHandle {
  if (!usesNodes(renderer))
    return (renderer.properties.get(texture) as Record<string, WebGLTexture>).__webglTexture;
  const held = nodeBackend(renderer).get(texture);
  return held.textureGPU ?? (held.texture as GPUTexture);
}

export function describeDepthBuffer(renderer: AnyRenderer): DepthBuffer {
  const { reversedDepthBuffer, logarithmicDepthBuffer } = usesNodes(renderer)
    ? renderer
    : renderer.capabilities;
  const hasStencil = usesNodes(renderer) ? renderer.stencil : renderer.getContextAttributes()?.stencil;
  if (reversedDepthBuffer && logarithmicDepthBuffer) {
    throw new RangeError(
      'A cloud works with reversedDepthBuffer or with logarithmicDepthBuffer, but not with both.',
    );
  }
  return {
    isReversed: reversedDepthBuffer,
    isLogarithmic: logarithmicDepthBuffer,
    hasStencil: Boolean(hasStencil),
  };
}

/** A number that goes up with every call of `render`. */
export function countRenders(renderer: AnyRenderer): number {
  return usesNodes(renderer) ? renderer.info.calls : renderer.info.render.frame;
}

/** The size of whatever three.js is drawing to now. */
export function measureViewport(renderer: AnyRenderer): Size {
  const pixelRatio = renderer.getPixelRatio();
  const viewport = usesNodes(renderer)
    ? (renderer.getRenderTarget()?.viewport ?? renderer.getViewport(new Vector4()).multiplyScalar(pixelRatio))
    : renderer.getCurrentViewport(new Vector4());
  return wholePixels(viewport, pixelRatio);
}

export function measureCanvas(renderer: AnyRenderer): Size {
  return wholePixels(renderer.getDrawingBufferSize(new Vector2()), renderer.getPixelRatio());
}

/** Whether a transparent material is mixed with what is behind it as linear light, and not as display values. */
export function blendsLight(renderer: AnyRenderer, scene: Scene): boolean {
  if (!usesNodes(renderer)) return renderer.getRenderTarget() !== null;
  // Where the canvas is clear, it is the browser that blends it with the page.
  return Boolean(scene.background ?? scene.backgroundNode) || renderer.getClearAlpha() === 1;
}

function wholePixels({ width, height }: Vector2 | Vector4, pixelRatio: number): Size {
  return { width: Math.max(Math.floor(width), 1), height: Math.max(Math.floor(height), 1), pixelRatio };
}

function nodeBackend(renderer: WebGPURenderer): NodeBackend {
  return renderer.backend as unknown as NodeBackend;
}
