import type { Backend } from '../backend.ts';
import { Webgl2Backend } from './backend.ts';

export async function openWebgl2(canvas: HTMLCanvasElement): Promise<Backend> {
  const gl = canvas.getContext('webgl2', {
    antialias: false,
    depth: false,
    powerPreference: 'high-performance',
    // So that the canvas can be saved at any moment, as a WebGPU one can.
    preserveDrawingBuffer: true,
  });
  if (!gl) throw new Error('the browser refused a context');
  const rendersFloat32 = gl.getExtension('EXT_color_buffer_float') !== null;
  if (!rendersFloat32 && !gl.getExtension('EXT_color_buffer_half_float')) {
    throw new Error('this GPU cannot draw to float textures');
  }
  return new Webgl2Backend(
    gl,
    adapterName(gl),
    rendersFloat32 && gl.getExtension('EXT_float_blend') !== null,
  );
}

function adapterName(gl: WebGL2RenderingContext): string {
  const name: string = gl.getParameter(gl.RENDERER);
  // Firefox gives the real name here, and warns about the extension that the others need.
  const unmasked = name === 'WebKit WebGL' && gl.getExtension('WEBGL_debug_renderer_info');
  return unmasked ? gl.getParameter(unmasked.UNMASKED_RENDERER_WEBGL) : name;
}
