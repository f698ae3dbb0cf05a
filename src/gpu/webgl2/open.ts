import type { Backend, Host } from '../backend.ts';
import { Webgl2Backend } from './backend.ts';
import { Slot } from './slot.ts';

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
  if (gl.isContextLost()) await Slot.restore(gl);
  if (gl.isContextLost()) throw new Error('the context is lost');
  const rendersFloat32 = gl.getExtension('EXT_color_buffer_float') !== null;
  if (!rendersFloat32 && !gl.getExtension('EXT_color_buffer_half_float')) {
    throw new Error('this GPU cannot draw to float textures');
  }
  const isBorrowed = canvas === host.canvas;
  const backend = new Webgl2Backend(gl, {
    adapter: adapterName(gl),
    blendsFloat32: rendersFloat32 && gl.getExtension('EXT_float_blend') !== null,
    isBorrowed,
  });
  return Object.assign(backend, { slot: new Slot(gl, backend, isBorrowed) });
}

function adapterName(gl: WebGL2RenderingContext): string {
  const name: string = gl.getParameter(gl.RENDERER);
  // Firefox gives the real name here, and warns about the extension that the others need.
  const unmasked = name === 'WebKit WebGL' && gl.getExtension('WEBGL_debug_renderer_info');
  return unmasked ? gl.getParameter(unmasked.UNMASKED_RENDERER_WEBGL) : name;
}
