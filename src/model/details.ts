import type { Path } from '../curves/path.ts';
import type { LoadOverlay } from './overlay.ts';

/** Whatever a scene tells the page about itself. No frame depends on it. */
export interface Details {
  readonly route?: Route;
  readonly telemetry?: Telemetry;
  /** For a scene with a beginning and an end: the seconds from one to the other, which is what a video holds. */
  readonly duration?: number;
  readonly overlay?: LoadOverlay;
  /** Whether the overlay is part of the picture, so that exports have it unless they ask otherwise. */
  readonly needsOverlay?: boolean;
  readonly [name: string]: unknown;
}

/** The path that a scene follows, its own or the user's, and the world units for each of the path's. */
export interface Route {
  readonly path: Path;
  readonly scale: number;
}

/** Readings along a course, at even steps of `spacing` metres, for the page to show and plot. */
export interface Telemetry {
  readonly spacing: number;
  readonly series: readonly { readonly name: string; readonly unit: string; readonly values: Float64Array }[];
  sampleAt(time: number): number;
}
