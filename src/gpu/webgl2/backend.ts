import type { Backend, Counters, DrawTarget, Format, Inputs, Output, Span, Texture } from '../backend.ts';
import { DeviceLostError } from '../errors.ts';
import { UniformWriter } from '../inputs.ts';
import { PipelineCache } from '../pipeline-cache.ts';
import type { Shader } from '../shader.ts';
import { createCounters, foldShader } from './counters.ts';
import { createDrawTarget } from './draw-target.ts';
import { type Destination, Memory, type Target } from './memory.ts';
import { bindProgram, createProgram, type Program } from './program.ts';

const LONGEST_POLL_MS = 16;
const SLOTS = 16;
const UNIFORM_BYTES = 1024;

export class Webgl2Backend implements Backend {
  readonly kind = 'webgl2';
  readonly screenIsBottomUp = true;
  readonly maxTextureSize: number;
  readonly memory: Memory;
  private readonly loss = new AbortController();
  readonly lost = this.loss.signal;
  private readonly programs: PipelineCache<Program>;
  private readonly uniformBuffers: WebGLBuffer[];
  private lastFence = Promise.resolve();
  private readonly writer = new UniformWriter(UNIFORM_BYTES);

  constructor(
    readonly gl: WebGL2RenderingContext,
    readonly adapter: string,
    readonly blendsFloat32: boolean,
  ) {
    this.maxTextureSize = Math.min(
      gl.getParameter(gl.MAX_TEXTURE_SIZE),
      gl.getParameter(gl.MAX_RENDERBUFFER_SIZE),
    );
    this.memory = new Memory(gl);
    this.programs = new PipelineCache(async (shader) => createProgram(gl, shader));
    this.uniformBuffers = Array.from({ length: SLOTS }, (_, slot) => {
      const buffer = gl.createBuffer();
      gl.bindBufferBase(gl.UNIFORM_BUFFER, slot, buffer);
      gl.bufferData(gl.UNIFORM_BUFFER, UNIFORM_BYTES, gl.DYNAMIC_DRAW);
      return buffer;
    });
    this.memory.bytes += SLOTS * UNIFORM_BYTES;
    gl.enable(gl.SCISSOR_TEST);
    // The shaders flip Y, which turns the winding round.
    gl.frontFace(gl.CW);
    gl.canvas.addEventListener('webglcontextlost', () => this.noticeLoss());
  }

  get bytes(): number {
    return this.lost.aborted ? 0 : this.memory.bytes;
  }

  get caveat(): string | undefined {
    return this.blendsFloat32
      ? undefined
      : 'This GPU blends half floats only, so very dense pixels may clip.';
  }

  async compile(shader: Shader, output: Output): Promise<void> {
    try {
      await this.programs.compile(shader, output);
      if (output === 'counters') await this.programs.compile(foldShader, 'rgba32uint');
    } finally {
      this.throwIfLost();
    }
  }

  createTexture(width: number, height: number, format: Format): Texture & Target {
    return { ...this.memory.target(width, height, format), format };
  }

  createDrawTarget(width: number, height: number, isFlat: boolean): DrawTarget {
    return createDrawTarget(this, width, height, isFlat);
  }

  createCounters(width: number, height: number, sharesMarkers: boolean): Counters {
    return createCounters(this, width, height, sharesMarkers);
  }

  async checkAllocations(): Promise<void> {
    try {
      this.memory.check();
    } finally {
      this.throwIfLost();
    }
  }

  write({ texture, width, height }: Texture & Target, records: Float32Array<ArrayBuffer>): void {
    const { gl } = this;
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      0,
      0,
      width,
      height,
      gl.RGBA_INTEGER,
      gl.UNSIGNED_INT,
      new Uint32Array(records.buffer),
    );
  }

  kernel(shader: Shader, target: Texture & Target, inputs: Inputs, rows: Span): void {
    this.pass(shader, target, inputs, rows);
  }

  pass(shader: Shader, target: Texture & Target, inputs: Inputs, rows?: Span): void {
    this.draw(shader, target.format, target, inputs, 3, rows);
  }

  present(shader: Shader, width: number, height: number, inputs: Inputs): void {
    const { canvas } = this.gl;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.draw(shader, 'screen', { framebuffer: null, width, height }, inputs, 3);
  }

  async read(texture: Texture & Target, rows: number): Promise<Uint32Array> {
    // Reading blocks the page until the GPU is done, so wait for that first.
    await this.submit();
    const { gl } = this;
    const words = new Uint32Array(texture.width * rows * 4);
    gl.bindFramebuffer(gl.FRAMEBUFFER, texture.framebuffer);
    gl.readPixels(0, 0, texture.width, rows, gl.RGBA_INTEGER, gl.UNSIGNED_INT, words);
    this.throwIfLost();
    return words;
  }

  submit(): Promise<void> {
    const fence = this.gl.fenceSync(this.gl.SYNC_GPU_COMMANDS_COMPLETE, 0) as WebGLSync;
    this.gl.flush();
    // Fences pass in order, so only the oldest is polled.
    this.lastFence = this.lastFence.then(() => this.waitFor(fence));
    return this.lastFence;
  }

  dispose(): void {
    this.loss.abort(new DeviceLostError('The WebGL2 context was released.'));
    // Browsers allow only a few contexts, and would hold this one until it is collected.
    this.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  aim({ framebuffer, width, height }: Destination, rows: Span = { first: 0, count: height }): void {
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, framebuffer);
    this.gl.viewport(0, 0, width, height);
    this.gl.scissor(0, rows.first, width, rows.count);
  }

  clear(destination: Destination): void {
    this.aim(destination);
    this.gl.depthMask(true);
    this.gl.clear(this.gl.COLOR_BUFFER_BIT | this.gl.DEPTH_BUFFER_BIT);
  }

  draw(shader: Shader, output: Output, to: Destination, inputs: Inputs, vertices: number, rows?: Span): void {
    const { gl } = this;
    const toggle = (feature: GLenum, on: boolean): void => (on ? gl.enable(feature) : gl.disable(feature));
    this.aim(to, rows);
    toggle(gl.BLEND, output === 'translucent' || output === 'sprite' || output === 'counters');
    toggle(gl.DEPTH_TEST, output === 'translucent' || output === 'opaque');
    toggle(gl.CULL_FACE, output === 'opaque');
    gl.depthMask(output === 'opaque');
    gl.blendFunc(gl.ONE, output === 'counters' ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA);
    bindProgram(gl, this.programs.get(shader, output), inputs, this.uniformBuffers, this.writer);
    gl.drawArrays(output === 'counters' ? gl.POINTS : gl.TRIANGLES, 0, vertices);
  }

  /** Polls ever less often, since in software rendering each poll takes time from the work itself. */
  private async waitFor(fence: WebGLSync): Promise<void> {
    const { gl } = this;
    for (let waitMs = 1; gl.getSyncParameter(fence, gl.SYNC_STATUS) !== gl.SIGNALED; waitMs *= 1.5) {
      await new Promise((resolve) => setTimeout(resolve, Math.min(waitMs, LONGEST_POLL_MS)));
      this.throwIfLost();
    }
    gl.deleteSync(fence);
  }

  private noticeLoss(): void {
    this.loss.abort(new DeviceLostError('The WebGL2 context was lost.'));
  }

  /** The event comes a task late, and until then calls fail in odd ways. */
  private throwIfLost(): void {
    if (this.gl.isContextLost()) this.noticeLoss();
    this.lost.throwIfAborted();
  }
}
