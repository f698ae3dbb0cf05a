import type { Path } from '../curves/path.ts';

/** Whatever a scene tells the page about itself. The renderer passes it on unread. */
export interface Details {
  readonly route?: Route;
  readonly telemetry?: Telemetry;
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
