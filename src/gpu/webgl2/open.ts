import type { Backend, Host } from '../backend.ts';
import { Webgl2Backend } from './backend.ts';

export async function openWebgl2(host: Host): Promise<Backend> {
  host.signal?.throwIfAborted();
  const canvas = host.canvas ?? host.createCanvas?.() ?? new OffscreenCanvas(1, 1);
  const gl = canvas.getContext('webgl2', {
    antialias: false,
    depth: false,
    powerPreference: 'high-performance',
    // So that the canvas can be saved at any moment, as a WebGPU one can.
    preserveDrawingBuffer: true,
  }) as WebGL2RenderingContext | null;
  if (!gl) throw new Error('the browser refused a context');
  if (gl.isContextLost()) throw new Error('the context is lost');
  const rendersFloat32 = gl.getExtension('EXT_color_buffer_float') !== null;
  if (!rendersFloat32 && !gl.getExtension('EXT_color_buffer_half_float')) {
    throw new Error('this GPU cannot draw to float textures');
  }
  const isBorrowed = canvas === host.canvas;
  if (isBorrowed) restoreAfterLoss(gl);
  return new Webgl2Backend(gl, {
    adapter: adapterName(gl),
    blendsFloat32: rendersFloat32 && gl.getExtension('EXT_float_blend') !== null,
    isBorrowed,
  });
}

/** A borrowed canvas cannot be replaced by a new one, so its own context has to come back. */
function restoreAfterLoss(gl: WebGL2RenderingContext): void {
  const extension = gl.getExtension('WEBGL_lose_context');
  const restore = (event: Event): void => {
    event.preventDefault();
    setTimeout(() => gl.isContextLost() && extension?.restoreContext());
  };
  gl.canvas.addEventListener('webglcontextlost', restore, { once: true });
}

function adapterName(gl: WebGL2RenderingContext): string {
  const name: string = gl.getParameter(gl.RENDERER);
  // Firefox gives the real name here, and warns about the extension that the others need.
  const unmasked = name === 'WebKit WebGL' && gl.getExtension('WEBGL_debug_renderer_info');
  return unmasked ? gl.getParameter(unmasked.UNMASKED_RENDERER_WEBGL) : name;
}
