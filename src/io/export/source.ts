import type { Picture, Reader } from '../../model/picture.ts';
import type { Size } from '../../render/frame.ts';

export const EXPORT_FORMATS = ['png', 'mp4', 'webm', 'glb', 'stl'] as const;

export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface ExportOptions {
  /** Of a picture or a video. One alone keeps the screen's proportions; neither, its size. */
  readonly width?: number;
  readonly height?: number;
  /** Of a video, which starts at the engine's time and runs at its speed. */
  readonly seconds?: number;
  readonly fps?: number;
  readonly signal?: AbortSignal;
  onProgress?(done: number): void;
}

/** The engine, as an exporter sees it. It has the GPU to itself, and the view does not change under it. */
export interface ExportSource {
  readonly picture: Picture;
  readonly sceneName: string;
  readonly screen: Size;
  readonly longestSide: number;
  readonly time: number;
  readonly speed: number;
  read(reader: Reader): Promise<Float32Array | Uint32Array>;
  /** Gives `work` a function that draws any time at this size, as RGBA bytes. */
  atSize<T>(width: number, height: number, work: (draw: Draw) => Promise<T>): Promise<T>;
}

type Draw = (time: number, watch: (done: number) => void) => Promise<ImageData>;
