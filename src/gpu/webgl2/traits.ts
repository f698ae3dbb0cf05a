export interface ContextTraits {
  readonly adapter: string;
  readonly blendsFloat32: boolean;
}

/** Turns on the extensions that Midge draws with. Throws the reason, as a phrase, if the context will not do. */
export function prepareContext(gl: WebGL2RenderingContext): ContextTraits {
  if (gl.isContextLost()) throw new Error('the context is lost');
  const rendersFloat32 = gl.getExtension('EXT_color_buffer_float') !== null;
  if (!rendersFloat32 && !gl.getExtension('EXT_color_buffer_half_float')) {
    throw new Error('this GPU cannot draw to float textures');
  }
  return {
    adapter: adapterName(gl),
    blendsFloat32: rendersFloat32 && gl.getExtension('EXT_float_blend') !== null,
  };
}

function adapterName(gl: WebGL2RenderingContext): string {
  const name: string = gl.getParameter(gl.RENDERER);
  // Firefox gives the real name here, and warns about the extension that the others need.
  const unmasked = name === 'WebKit WebGL' && gl.getExtension('WEBGL_debug_renderer_info');
  return unmasked ? gl.getParameter(unmasked.UNMASKED_RENDERER_WEBGL) : name;
}
