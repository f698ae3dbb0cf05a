import type { Binding, Glsl, UniformBinding } from '../shader.ts';

export interface Program {
  readonly handle: WebGLProgram;
  /** Each one's place in its list is its binding point, or its texture unit. */
  readonly uniforms: readonly UniformBinding[];
  readonly textures: readonly Binding[];
}

export function createProgram(gl: WebGL2RenderingContext, { vertex, fragment, bindings }: Glsl): Program {
  const handle = link(gl, vertex, fragment);
  const uniforms = bindings.filter((binding) => binding.kind === 'uniform');
  const textures = bindings.filter(({ kind }) => kind !== 'uniform' && kind !== 'sampler');
  // In the GLSL, a block or a sampler is named by its slot. The driver drops those that have no effect.
  const glslName = (binding: Binding): string => `slot${bindings.indexOf(binding)}`;
  gl.useProgram(handle);
  for (const [point, binding] of uniforms.entries()) {
    const block = gl.getUniformBlockIndex(handle, glslName(binding));
    if (block !== gl.INVALID_INDEX) gl.uniformBlockBinding(handle, block, point);
  }
  for (const [unit, binding] of textures.entries())
    gl.uniform1i(gl.getUniformLocation(handle, glslName(binding)), unit);
  return { handle, uniforms, textures };
}

function link(gl: WebGL2RenderingContext, vertex: string, fragment: string): WebGLProgram {
  const program = gl.createProgram();
  const compile = (type: GLenum, source: string): WebGLShader => {
    const stage = gl.createShader(type) as WebGLShader;
    gl.shaderSource(stage, source);
    gl.compileShader(stage);
    gl.attachShader(program, stage);
    return stage;
  };
  const stages = [compile(gl.VERTEX_SHADER, vertex), compile(gl.FRAGMENT_SHADER, fragment)];
  try {
    gl.linkProgram(program);
    if (gl.getProgramParameter(program, gl.LINK_STATUS)) return program;
    const log = [...stages.map((stage) => gl.getShaderInfoLog(stage)), gl.getProgramInfoLog(program)];
    gl.deleteProgram(program);
    throw new Error(log.join(' ').trim());
  } finally {
    for (const stage of stages) gl.deleteShader(stage);
  }
}
