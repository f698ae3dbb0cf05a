import { choice, integer, number } from '../../model/params.ts';
import type { Progress } from '../progress.ts';

export interface ExportOptions extends Progress {
  /** Of a picture or a video. One alone keeps the screen's proportions; neither, its size. */
  readonly width?: number;
  readonly height?: number;
  /** Of a picture or a video: each marker's light is gathered from this many times as many samples. */
  readonly samples?: number;
  /** Of a picture or a video: the time of its first frame, in place of the engine's. */
  readonly start?: number;
  /** Of a video or of frames, which run at the engine's speed. Without it, a scene with a duration plays whole. */
  readonly seconds?: number;
  readonly fps?: number;
  /** Of a video. A better one makes a bigger file. */
  readonly quality?: 'low' | 'medium' | 'high' | 'best';
  /** Of a picture or a video: text to paint over it, if the scene has such. */
  readonly legend?: boolean;
  readonly clock?: boolean;
  readonly scale?: boolean;
  /** Of an STL: the length of its longest side. Without it, a scene's unit is a millimetre. */
  readonly millimetres?: number;
  /** Of a GLB: the levels of detail that it holds. With this or a `textureSize` it has UVs and baked maps. */
  readonly levels?: readonly number[];
  /** The side of its largest maps. */
  readonly textureSize?: number;
  /** What its nodes are called, before `_LOD0` and so on. */
  readonly name?: string;
}

export const SIDE = integer({ default: 1920, min: 1, max: 8192 });
export const SAMPLES = integer({ default: 1, min: 1, max: 1024 });
export const QUALITY = choice(['low', 'medium', 'high', 'best'], { default: 'high' });
export const SECONDS = number({ default: 5, min: 0.01, max: 600 });
export const FPS = number({ default: 60, min: 1, max: 240 });
export const MILLIMETRES = number({ default: 100, min: 0.1, max: 10_000 });

/** `SIDE`, on a device whose textures stop at `longestSide`. */
export function sideWithin(longestSide: number): typeof SIDE {
  return { ...SIDE, max: Math.min(SIDE.max, longestSide) };
}
