import type { Shader } from './shader.ts';

export type BackendKind = 'webgpu' | 'webgl2';

export const BACKEND_TITLES: Record<BackendKind, string> = { webgpu: 'WebGPU', webgl2: 'WebGL2' };

export type Format = 'rgba8unorm' | 'rgba16float' | 'rgba32uint';

export const BYTES_PER_TEXEL: Record<Format, number> = { rgba8unorm: 4, rgba16float: 8, rgba32uint: 16 };

/**
 * Opaque triangles are culled from behind and write depth. Translucent ones blend, premultiplied. Sprites
 * blend too, but smooth their own edges and ignore depth: they go on a flat stage, which takes nothing else.
 */
export type Surface = 'opaque' | 'translucent' | 'sprite';

/** What a shader writes to, which is all the pipeline state there is. */
export type Output = Format | Surface | 'counters' | 'screen';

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

export interface Span {
  readonly first: number;
  readonly count: number;
}

/** A target for the `draw` verb: antialiased and with depth, or flat. */
export interface DrawTarget extends Resource {
  clear(): void;
  draw(shader: Shader, surface: Surface, inputs: Inputs, vertices: number): void;
  /** The picture so far, premultiplied. */
  resolve(): Texture;
}

export interface MarkerBatch extends Span {
  /** How many times each marker is drawn: once now, the rest along its trail. */
  readonly echoes: number;
  /** What one marker adds to a pixel's three counters together: a power of two. */
  readonly unit: number;
}

/** Three exact 32-bit counters for each pixel of a tile: the `cloud` verb. */
export interface Counters extends Resource {
  /** A tile is a band of this many whole rows. */
  readonly rows: number;
  clear(): void;
  add(shader: Shader, inputs: Inputs, batch: MarkerBatch): void;
  /** The input named `counters` in `wgsl/render/counters.wgsl`. */
  resolve(): Resource;
  /** The sum of each pixel's counters. */
  read(): Promise<Uint32Array>;
}

/** The seam between the engine and a graphics API. Commands run in the order of the calls. */
export interface Backend {
  readonly kind: BackendKind;
  readonly adapter: string;
  /** What this device cannot do properly, for the user to read. */
  readonly caveat?: string;
  readonly maxTextureSize: number;
  /** Whether the screen, unlike a texture, has row 0 at the bottom. */
  readonly screenIsBottomUp: boolean;
  /** The GPU memory held now. */
  readonly bytes: number;
  /** Aborts, with a `DeviceLostError`, when the device is lost or disposed. */
  readonly lost: AbortSignal;

  /** Must have resolved before the shader is used with this output. */
  compile(shader: Shader, output: Output): Promise<void>;
  createTexture(width: number, height: number, format: Format): Texture;
  createDrawTarget(width: number, height: number, isFlat: boolean): DrawTarget;
  /** For a picture of this size. Unless `sharesMarkers`, every batch must have a unit of 1. */
  createCounters(width: number, height: number, sharesMarkers: boolean): Counters;
  /** Rejects with an `OutOfMemoryError` if anything created since the last call could not be had. */
  checkAllocations(): Promise<void>;

  /** Fills an `rgba32uint` texture with the bits of these numbers. */
  write(texture: Texture, records: Float32Array<ArrayBuffer>): void;
  /** Computes one record for each texel in these rows. */
  kernel(shader: Shader, target: Texture, inputs: Inputs, rows: Span): void;
  /** Shades each pixel of these rows, or of all. */
  pass(shader: Shader, target: Texture, inputs: Inputs, rows?: Span): void;
  /** Sizes the canvas and shades each of its pixels. */
  present(shader: Shader, width: number, height: number, inputs: Inputs): void;
  /** The first rows of an `rgba32uint` texture whose width is a multiple of 16. */
  read(texture: Texture, rows: number): Promise<Uint32Array>;
  /** Sends the commands so far, and resolves when the GPU has finished them. */
  submit(): Promise<void>;
  dispose(): void;
}
