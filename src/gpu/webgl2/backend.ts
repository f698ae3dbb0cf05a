import type {
  Backend,
  Canvas,
  CounterForm,
  CounterLayout,
  Counters,
  DepthUse,
  DrawTarget,
  Format,
  Inputs,
  Output,
  PipelineSpec,
  ScreenSize,
  Span,
  Texture,
  UniformValues,
} from '../backend.ts';
import { DeviceLostError, OutOfMemoryError } from '../errors.ts';
import type { Shader } from '../shader.ts';
import { sleep } from '../sleep.ts';
import { unlessAborted } from '../unless-aborted.ts';
import { Commands } from './commands.ts';
import { BlendedCounters, counterPipelines, countPlanes, floatForm } from './counters.ts';
import { createDrawTarget } from './draw-target.ts';
import { type Destination, Memory, type Target } from './memory.ts';
import type { ContextTraits } from './traits.ts';

const CLOSE_POLL_MS = 4;
const LONGEST_POLL_MS = 16;

interface Traits extends ContextTraits {
  /** Whether the canvas is the caller's. */
  readonly isBorrowed: boolean;
}

export class Webgl2Backend implements Backend {
  readonly kind = 'webgl2';
  readonly screenIsBottomUp: boolean = true;
  readonly checkStalls = true;
  readonly adapter: string;
  readonly canvas: Canvas;
  readonly maxTextureSize: number;
  readonly memory: Memory;
  private readonly commands: Commands;
  private readonly loss = new AbortController();
  readonly lost = this.loss.signal;
  private newestFence: WebGLSync | null = null;
  private allPassed = Promise.resolve();

  constructor(
    protected readonly gl: WebGL2RenderingContext,
    private readonly traits: Traits,
  ) {
    this.adapter = traits.adapter;
    this.canvas = gl.canvas;
    this.maxTextureSize = Math.min(
      gl.getParameter(gl.MAX_TEXTURE_SIZE),
      gl.getParameter(gl.MAX_RENDERBUFFER_SIZE),
    );
    this.memory = new Memory(gl);
    this.commands = new Commands(gl, this.memory, this.lost);
    gl.canvas.addEventListener('webglcontextlost', () => this.noticeLoss(), { signal: this.lost });
  }

  get bytes(): number {
    return this.lost.aborted ? 0 : this.memory.bytes;
  }

  async compile(shader: Shader, output: Output): Promise<void> {
    const { programs } = this.commands;
    this.throwIfLost();
    try {
      const own = output === 'counters' ? counterPipelines(this.traits.blendsFloat32) : [];
      const pipelines = [[shader, output] as const, ...own];
      await unlessAborted(this.lost, Promise.all(pipelines.map((pipeline) => programs.compile(...pipeline))));
    } finally {
      this.throwIfLost();
    }
  }

  evictPipelines(inUse: readonly PipelineSpec[]): void {
    this.commands.programs.evict([...inUse, ...counterPipelines(this.traits.blendsFloat32)]);
  }

  createTexture(width: number, height: number, format: Format): Texture {
    return this.memory.target(width, height, format);
  }

  createDrawTarget(width: number, height: number, depthUse: DepthUse): DrawTarget {
    return createDrawTarget(this.gl, this.memory, this.commands, width, height, depthUse);
  }

  maxCounterRows(layout: CounterLayout): number {
    return Math.floor(this.maxTextureSize / countPlanes(layout));
  }

  /** 32 bytes for two textures of totals, and at most 18 to blend into: three planes of half floats, with depth and stencil. */
  counterBytes(): number {
    return 50;
  }

  counterForms(layout: CounterLayout): CounterForm[] {
    return this.traits.blendsFloat32 ? ['integers', floatForm(layout)] : ['integers'];
  }

  createCounters(width: number, rows: number, layout: CounterLayout): Counters {
    const { memory, commands } = this;
    const read = (totals: Texture & Target): Promise<Uint32Array> => this.read(totals, rows);
    return new BlendedCounters({ memory, commands, read, ...this.traits }, width, rows, layout);
  }

  async check(): Promise<void> {
    const { gl } = this;
    this.bindCanvas();
    const errors = this.takeErrors();
    this.throwIfLost();
    if (errors.includes(gl.OUT_OF_MEMORY)) throw new OutOfMemoryError();
    if (errors.length > 0) throw new Error(`The GPU refused a command: WebGL error ${errors[0]}.`);
  }

  write({ texture, width }: Texture & Target, row: number, words: Uint32Array<ArrayBuffer>): void {
    const { gl } = this;
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, row, width, 1, gl.RGBA_INTEGER, gl.UNSIGNED_INT, words);
  }

  kernel(shader: Shader, target: Texture & Target, inputs: Inputs, rows: Span): void {
    this.commands.draw(shader, target.format, target, inputs, 3, rows);
  }

  pass(shader: Shader, target: Texture & Target, inputs: Inputs, rows?: Span): void {
    // Otherwise a tile GPU would load what is about to be covered.
    this.commands.clear(target, rows);
    this.commands.draw(shader, target.format, target, inputs, 3, rows);
  }

  add(shader: Shader, target: Texture & Target, inputs: Inputs, rows: Span): void {
    this.commands.draw(shader, 'additive', target, inputs, 3, rows);
  }

  present(shader: Shader, width: number, height: number, inputs: Inputs): void {
    const screen = this.sizeScreen({ width, height });
    this.commands.clear(screen);
    this.commands.draw(shader, 'screen', screen, inputs, 3);
  }

  tiles(
    shaders: readonly Shader[],
    target: (Texture & Target) | ScreenSize,
    inputs: Inputs,
    rows: Span,
  ): void {
    const [output, destination] =
      'format' in target ? [target.format, target] : ['screen' as const, this.sizeScreen(target)];
    const [across, down] = (inputs.tiles as UniformValues).grid as number[];
    this.commands.clear(destination, rows);
    for (const shader of shaders)
      this.commands.draw(shader, output, destination, inputs, 6 * across * down, rows);
  }

  async read(source: Texture & Target, rows: number): Promise<Uint32Array> {
    // Reading blocks the page until the GPU is done, so wait for that first.
    await this.submit();
    const words = this.readPixels(source, rows);
    await this.check();
    return words;
  }

  readPixels({ framebuffer, width }: Target, rows: number): Uint32Array {
    const { gl } = this;
    const words = new Uint32Array(width * rows * 4);
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.readPixels(0, 0, width, rows, gl.RGBA_INTEGER, gl.UNSIGNED_INT, words);
    return words;
  }

  async submit(): Promise<void> {
    this.bindCanvas();
    const fence = this.gl.fenceSync(this.gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    // Only a lost context gives no fence.
    if (!fence) this.noticeLoss();
    this.throwIfLost();
    this.gl.flush();
    // Fences pass in order, so only the oldest is polled.
    this.newestFence = fence;
    this.allPassed = this.allPassed.then(() => this.waitFor(fence as WebGLSync));
    return this.allPassed;
  }

  dispose(): void {
    // After a loss the objects are gone, and a restored context would refuse them.
    const holdsObjects = !this.lost.aborted;
    this.loss.abort(new DeviceLostError('The WebGL2 context was released.'));
    if (holdsObjects) {
      this.memory.freeAll();
      this.commands.programs.clear();
    }
    // Browsers allow only a few contexts, and would hold this one until it is collected.
    if (!this.traits.isBorrowed) this.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  /**
   * Polls ever less often, since in software rendering each poll takes time from the work itself. But the GPU is
   * idle once the last fence has passed, so that one is watched closely.
   */
  private async waitFor(fence: WebGLSync): Promise<void> {
    const { gl } = this;
    for (let waitMs = 1; ; waitMs *= 1.5) {
      this.throwIfLost();
      if (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.SIGNALED) break;
      const longestMs = fence === this.newestFence ? CLOSE_POLL_MS : LONGEST_POLL_MS;
      await sleep(Math.min(waitMs, longestMs));
    }
    gl.deleteSync(fence);
  }

  protected takeErrors(): GLenum[] {
    const { gl } = this;
    const errors: GLenum[] = [];
    for (let error = gl.getError(); error !== gl.NO_ERROR; error = gl.getError()) errors.push(error);
    return errors;
  }

  /** Called before any wait. When WebKitGTK shows a frame, it attaches the canvas to whichever framebuffer is bound. */
  protected bindCanvas(): void {
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, null);
  }

  protected sizeScreen({ width, height }: ScreenSize): Destination {
    const { canvas } = this;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    return { framebuffer: null, width, height };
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
