import type { OverlayView } from '../../model/overlay.ts';
import type { Picture } from '../../model/picture.ts';
import type { BakedTexture, OwnInputs, Reader } from '../../model/readers.ts';

/** Draws one instant, as RGBA bytes that are not premultiplied. */
export type DrawPixels = (
  time: number,
  watch: (done: number) => void,
) => Promise<Uint8ClampedArray<ArrayBuffer>>;

/** In pixels, with so many samples for each marker. */
export interface ExportSize {
  readonly width: number;
  readonly height: number;
  readonly samples: number;
}

/** Runs one shader at a time, apart from the picture. It holds only the tables that the last shader read. */
export interface ShaderRunner {
  read(reader: Reader, inputs: OwnInputs): Promise<Float32Array | Uint32Array>;
  /** Draws a mesh's texture, as RGBA bytes. */
  bake(texture: BakedTexture & OwnInputs, watch: (done: number) => void): ReturnType<DrawPixels>;
}

/** The renderer, as an exporter sees it. It has the GPU to itself, and the view does not change under it. */
export interface ExportSource {
  readonly picture: Picture;
  readonly sceneName: string;
  readonly screen: { readonly width: number; readonly height: number };
  readonly longestSide: number;
  readonly time: number;
  readonly speed: number;
  /** Whether markers are drawn as ink, which is meant for a light page. */
  readonly usesInk: boolean;
  read(reader: Reader): Promise<Float32Array | Uint32Array>;
  /** Puts the picture aside while `work` runs. */
  withShaderRunner<T>(work: (runner: ShaderRunner) => Promise<T>): Promise<T>;
  /** What an overlay needs to know of a frame of this size. */
  describeFrame(size: ExportSize, time: number): Pick<OverlayView, 'camera' | 'colours'>;
  /** Gives `work` a function that draws at this size. */
  atSize<T>(size: ExportSize, work: (draw: DrawPixels) => Promise<T>): Promise<T>;
}
