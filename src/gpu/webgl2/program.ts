import type { Inputs } from '../backend.ts';
import { inputFor, type UniformWriter } from '../inputs.ts';
import type { Binding, Shader } from '../shader.ts';
import type { Target } from './memory.ts';

/** A block or a sampler is named by its slot. */
const UNIFORM = /uniform (?:highp \w+ )?(slot(\d+))/g;

export interface Program {
  readonly handle: WebGLProgram;
  readonly bindings: readonly Binding[];
}

export function createProgram(gl: WebGL2RenderingContext, { webgl2 }: Shader): Program {
  const handle = gl.createProgram();
  const stages = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map((type) => {
    const stage = gl.createShader(type) as WebGLShader;
    gl.shaderSource(stage, type === gl.VERTEX_SHADER ? webgl2.vertex : webgl2.fragment);
    gl.compileShader(stage);
    gl.attachShader(handle, stage);
    return stage;
  });
  gl.linkProgram(handle);
  if (!gl.getProgramParameter(handle, gl.LINK_STATUS)) {
    const log = [...stages.map((stage) => gl.getShaderInfoLog(stage)), gl.getProgramInfoLog(handle)];
    throw new Error(log.join(' ').trim());
  }
  for (const stage of stages) gl.deleteShader(stage);

  gl.useProgram(handle);
  for (const source of [webgl2.vertex, webgl2.fragment]) {
    for (const [, name, digits] of source.matchAll(UNIFORM)) {
      const slot = Number(digits);
      const block = gl.getUniformBlockIndex(handle, name);
      if (block === gl.INVALID_INDEX) gl.uniform1i(gl.getUniformLocation(handle, name), slot);
      else gl.uniformBlockBinding(handle, block, slot);
    }
  }
  return { handle, bindings: webgl2.bindings };
}

/** Makes a program current with its inputs. `uniformBuffers` holds one for each slot. */
export function bindProgram(
  gl: WebGL2RenderingContext,
  { handle, bindings }: Program,
  inputs: Inputs,
  uniformBuffers: readonly WebGLBuffer[],
  writer: UniformWriter,
): void {
  gl.useProgram(handle);
  bindings.forEach((binding, slot) => {
    if (binding.kind === 'uniform') {
      writer.write(binding, inputs, 0);
      gl.bindBuffer(gl.UNIFORM_BUFFER, uniformBuffers[slot]);
      gl.bufferSubData(gl.UNIFORM_BUFFER, 0, writer.words, 0, binding.bytes / 4);
    } else if (binding.kind !== 'sampler') {
      gl.activeTexture(gl.TEXTURE0 + slot);
      gl.bindTexture(gl.TEXTURE_2D, (inputFor(binding, inputs) as Target).texture);
    }
  });
}
