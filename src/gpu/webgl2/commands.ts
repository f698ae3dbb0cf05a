import type { Inputs, Output, Span } from '../backend.ts';
import { INPUT_LIMITS, inputFor, UniformWriter } from '../inputs.ts';
import { PipelineCache } from '../pipeline-cache.ts';
import type { Shader } from '../shader.ts';
import type { Destination, Memory, Target, UniformBuffer } from './memory.ts';
import { Linker, type Program } from './program.ts';

/** A driver may copy a whole buffer to change part of it, so buffers start small. */
const USUAL_UNIFORM_BYTES = 1024;

/** Sets the state that stays the same for every draw call. */
export function setLastingState(gl: WebGL2RenderingContext): void {
  gl.enable(gl.SCISSOR_TEST);
  // The shaders flip Y, which turns the winding round.
  gl.frontFace(gl.CW);
  gl.clearDepth(0);
}

/** Sets all the state that a draw call depends on, and makes the call. */
export class Commands {
  readonly programs: PipelineCache<Program>;
  /** A buffer for each binding point. */
  private readonly uniformBuffers: UniformBuffer[];
  private readonly writer = new UniformWriter(INPUT_LIMITS.uniformBytes);

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly memory: Memory,
    lost: AbortSignal,
  ) {
    const linker = new Linker(gl, lost);
    this.programs = new PipelineCache(
      async (shader) => linker.createProgram(await shader.loadGlsl()),
      ({ handle }) => gl.deleteProgram(handle),
    );
    this.uniformBuffers = Array.from({ length: INPUT_LIMITS.uniforms }, () =>
      memory.uniformBuffer(USUAL_UNIFORM_BYTES),
    );
    setLastingState(gl);
  }

  aim({ framebuffer, width, height }: Destination, rows: Span = { first: 0, count: height }): void {
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, framebuffer);
    this.gl.viewport(0, 0, width, height);
    this.gl.scissor(0, rows.first, width, rows.count);
  }

  clear(destination: Destination, rows?: Span): void {
    this.aim(destination, rows);
    this.gl.depthMask(true);
    this.gl.clear(this.gl.COLOR_BUFFER_BIT | this.gl.DEPTH_BUFFER_BIT | this.gl.STENCIL_BUFFER_BIT);
  }

  draw(shader: Shader, output: Output, to: Destination, inputs: Inputs, vertices: number, rows?: Span): void {
    this.setUp(shader, output, to, inputs, rows);
    this.gl.drawArrays(output === 'counters' ? this.gl.POINTS : this.gl.TRIANGLES, 0, vertices);
  }

  drawIndexed(
    shader: Shader,
    output: Output,
    to: Destination,
    inputs: Inputs,
    count: number,
    indices: WebGLBuffer,
  ): void {
    const { gl } = this;
    this.setUp(shader, output, to, inputs);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, indices);
    gl.drawElements(gl.TRIANGLES, count, gl.UNSIGNED_SHORT, 0);
  }

  private setUp(shader: Shader, output: Output, to: Destination, inputs: Inputs, rows?: Span): void {
    const { gl } = this;
    const toggle = (feature: GLenum, on: boolean): void => (on ? gl.enable(feature) : gl.disable(feature));
    const adds = output === 'counters' || output === 'lines' || output === 'additive';
    const { isCapped = false } = to;
    this.aim(to, rows);
    toggle(gl.BLEND, adds || output === 'translucent' || output === 'sprite');
    toggle(gl.STENCIL_TEST, isCapped);
    toggle(gl.DEPTH_TEST, isCapped || output === 'translucent' || output === 'opaque');
    toggle(gl.CULL_FACE, output === 'opaque');
    if (isCapped) {
      gl.stencilFunc(gl.NOTEQUAL, 255, 255);
      gl.stencilOp(gl.KEEP, gl.KEEP, gl.INCR);
    }
    gl.depthMask(isCapped || output === 'opaque');
    gl.depthFunc(isCapped ? gl.ALWAYS : gl.GREATER);
    gl.blendFunc(gl.ONE, adds ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA);
    this.bind(this.programs.get(shader, output), inputs);
  }

  private uniformBuffer(point: number, bytes: number): WebGLBuffer {
    if (this.uniformBuffers[point].bytes < bytes) {
      this.uniformBuffers[point].dispose();
      this.uniformBuffers[point] = this.memory.uniformBuffer(bytes);
    }
    return this.uniformBuffers[point].buffer;
  }

  private bind({ handle, uniforms, textures }: Program, inputs: Inputs): void {
    const { gl, writer } = this;
    gl.useProgram(handle);
    for (const [point, binding] of uniforms.entries()) {
      writer.write(binding, inputs, 0);
      gl.bindBufferBase(gl.UNIFORM_BUFFER, point, this.uniformBuffer(point, binding.bytes));
      gl.bufferSubData(gl.UNIFORM_BUFFER, 0, writer.words, 0, binding.bytes / 4);
    }
    for (const [unit, binding] of textures.entries()) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, (inputFor(binding, inputs) as Target).texture);
    }
  }
}
