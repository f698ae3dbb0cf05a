import type { Shader } from './shader.ts';

// The DOM library of TypeScript 5 has no WebGPU. These merge with the full types wherever a user has them.
declare global {
  interface GPUDevice {
    label: string;
  }
  interface GPUTexture {
    label: string;
  }
}

export type BackendKind = 'webgpu' | 'webgl2';

export const BACKEND_TITLES: Record<BackendKind, string> = { webgpu: 'WebGPU', webgl2: 'WebGL2' };

export type Format = 'rgba8unorm' | 'rgba16float' | 'rgba32uint';

export const BYTES_PER_TEXEL: Record<Format, number> = { rgba8unorm: 4, rgba16float: 8, rgba32uint: 16 };

/**
 * Opaque triangles are culled from behind and write depth. Translucent ones blend, premultiplied. Sprites
 * blend too, but smooth their own edges and ignore depth: they go on a target without depth, which takes nothing else.
 */
export type Surface = 'opaque' | 'translucent' | 'sprite';

/** What a shader writes to, which is all the pipeline state there is. `additive` adds to an `rgba16float`. */
export type Output = Format | Surface | 'additive' | 'counters' | 'lines' | 'screen';

export type PipelineSpec = readonly [shader: Shader, output: Output];

export type Canvas = HTMLCanvasElement | OffscreenCanvas;

/** What a back end is given to draw with. What it borrows, it leaves fit for further use. */
export interface Host {
  /** A borrowed canvas. */
  readonly canvas?: Canvas;
  /** Makes a canvas for this back end alone. */
  createCanvas?(): Canvas;
  /** A borrowed device. */
  readonly device?: GPUDevice;
  /** Once this has aborted the canvas is left alone, since it may have gone to another renderer. */
  readonly signal?: AbortSignal;
}

export type UniformValues = Readonly<Record<string, number | boolean | ArrayLike<number>>>;

/** A shader's uniforms and textures, by their names in the WGSL. */
export type Inputs = Readonly<Record<string, UniformValues | Resource>>;

export interface Resource {
  dispose(): void;
}

/** Row 0 is the top one. */
export interface Texture extends Resource {
  readonly width: number;
  readonly height: number;
  readonly format: Format;
}

export interface ScreenSize {
  readonly width: number;
  readonly height: number;
}

export interface Span {
  readonly first: number;
  readonly count: number;
}

/** Whether a draw target has depth, and with it antialiasing, and whether clouds then read that depth. */
export type DepthUse = 'none' | 'test' | 'read';

/** A target for the `draw` verb. */
export interface DrawTarget extends Resource {
  clear(): void;
  /** With `indices`, `vertices` is the number of indices to draw. */
  draw(
    shader: Shader,
    surface: Surface,
    inputs: Inputs,
    vertices: number,
    indices?: Uint16Array<ArrayBuffer>,
  ): void;
  /**
   * Ends the picture: the next must start with `clear`. Gives its colour, premultiplied, and if clouds read it the
   * input named `depth` in `wgsl/render/splat.wgsl`.
   */
  resolve(): { colour: Texture; depth?: Resource };
}

export interface MarkerBatch extends Span {
  /** The number of markers in all the cloud's batches together. */
  readonly total: number;
  /** How many times each marker is drawn. */
  readonly samples: number;
  /** The most that one marker adds to a counter: a power of two. */
  readonly unit: number;
}

/** A marker adds to a `single` one of a pixel's three counters, or is `shared` among them. `ink` has a fourth. */
export type CounterLayout = 'single' | 'shared' | 'ink';

/** Where there are no atomics, counters are `floats` until they are folded, perhaps with each colour in its `planes`. */
export type CounterForm = 'integers' | 'floats' | 'planes';

export interface Counted {
  /** The input named `counters` in `wgsl/render/counters.wgsl`. */
  readonly counters: Resource;
  readonly form: CounterForm;
  /** The counts that a value of 1 stands for. */
  readonly unit: number;
}

/** The most lines in one `addLines`. It keeps within a dispatch's workgroups, and within what Firefox on macOS will draw. */
export const MOST_LINES = 2 ** 20;

/** 32-bit counters for each pixel of a band of rows: the `cloud` and `lines` verbs. */
export interface Counters extends Resource {
  /** Whether an exact count can hold parts of markers. */
  readonly keepsFractions: boolean;
  /** With `exactRun` the count is for `read`, and half floats add up at most that many markers at a time. */
  clear(exactRun?: number): void;
  add(shader: Shader, inputs: Inputs, batch: MarkerBatch): void;
  /** Not for `single` counters. */
  addLines(shader: Shader, inputs: Inputs, count: number, unit: number): void;
  resolve(): Counted;
  /** The sum of each pixel's first three counters. Undefined if one may have rounded, as it cannot in runs of 1,024. */
  read(): Promise<Uint32Array | undefined>;
}

/** A WebGL2 context's place among the few that a browser allows a page. */
export interface ContextSlot {
  /** Resolves once the back end is lost or disposed: to whether that seems to have made room for another context. */
  readonly wasEvicted: Promise<boolean>;
  /** Resolves a few seconds later at most: to whether what seemed an eviction has proved to be a reset of the GPU. */
  readonly wasReset: Promise<boolean>;
  /** Disposes the back end, and frees its context even if the canvas is borrowed. It counts as evicted. */
  release(): void;
}

/** The seam between the renderer and a graphics API. Commands run in the order of the calls. */
export interface Backend {
  readonly kind: BackendKind;
  readonly adapter: string;
  /** What this device cannot do properly, for the user to read. */
  readonly caveat?: string;
  readonly maxTextureSize: number;
  /** What `present` draws to: a canvas, or on WebGPU without one a texture, made by the first frame. */
  readonly canvas?: Canvas;
  readonly screenTexture?: GPUTexture;
  /** Whether `check` holds up the GPU, so that a live frame should do without it. */
  readonly checkStalls: boolean;
  /** Whether the screen, unlike a texture, has row 0 at the bottom. */
  readonly screenIsBottomUp: boolean;
  /** The GPU memory held now. */
  readonly bytes: number;
  /** Aborts, with a `DeviceLostError`, when the device is lost or disposed. */
  readonly lost: AbortSignal;
  /** Only a WebGL2 back end has a slot, and not on another renderer's context. */
  readonly slot?: ContextSlot;
  /** Called when commands had to be sent without a call of `submit`, with a promise for the GPU finishing them. */
  onFlush?: (finished: Promise<void>) => void;

  /** Must have resolved before the shader is used with this output. */
  compile(shader: Shader, output: Output): Promise<void>;
  /** Frees the pipelines that are not in use, but for the latest few. */
  evictPipelines(inUse: readonly PipelineSpec[]): void;
  createTexture(width: number, height: number, format: Format): Texture;
  /** Only once a shader of the verb `draw` has been compiled. */
  createDrawTarget(width: number, height: number, depthUse: DepthUse): DrawTarget;
  maxCounterRows(layout: CounterLayout, width: number): number;
  /** The most memory that counters take for each pixel. */
  counterBytes(layout: CounterLayout): number;
  /** Every form that `Counters.resolve` can give for this layout. */
  counterForms(layout: CounterLayout): CounterForm[];
  createCounters(width: number, rows: number, layout: CounterLayout): Counters;
  /** Rejects if any allocation or command since the last check has failed. The commands themselves never throw. */
  check(): Promise<void>;

  /** Fills one row of an `rgba32uint` texture. */
  write(texture: Texture, row: number, words: Uint32Array<ArrayBuffer>): void;
  /** Computes one record for each texel in these rows. */
  kernel(shader: Shader, target: Texture, inputs: Inputs, rows: Span): void;
  /** Shades each pixel of these rows, or of all. */
  pass(shader: Shader, target: Texture, inputs: Inputs, rows?: Span): void;
  /** Like `pass`, but adds to what is there. */
  add(shader: Shader, target: Texture, inputs: Inputs, rows: Span): void;
  /** Sizes the screen and shades each of its pixels. */
  present(shader: Shader, width: number, height: number, inputs: Inputs): void;
  /** Runs a shader of the verb `compute`, if this back end has them. A size stands for the screen, as in `present`. */
  compute?(
    shader: Shader,
    target: Texture | ScreenSize,
    inputs: Inputs,
    workgroups: readonly [number, number],
  ): void;
  /**
   * For a back end without compute shaders. It clears these rows, and has each `TILED` pass shade the tiles that it picks. The input
   * `tiles` has the number of them across and down.
   */
  tiles?(shaders: readonly Shader[], target: Texture | ScreenSize, inputs: Inputs, rows: Span): void;
  /** The first rows of an `rgba32uint` texture whose width is a multiple of 16. It also checks. */
  read(texture: Texture, rows: number): Promise<Uint32Array>;
  /** Sends the commands so far, and resolves when the GPU has finished them. */
  submit(): Promise<void>;
  dispose(): void;
}
