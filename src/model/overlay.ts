import type { Camera } from './camera.ts';

export const OVERLAY_PARTS = ['legend', 'clock', 'scale'] as const;

export type OverlayPart = (typeof OVERLAY_PARTS)[number];

export type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Loads what paints a scene's text over its picture, since shaders draw none. */
export type LoadOverlay = () => Promise<(context: Context2D, view: OverlayView) => void>;

/** One frame, as a painter sees it. */
export interface OverlayView {
  /** The picture's size in the context's units, which are scaled so that 12px text is easy to read. */
  readonly width: number;
  readonly height: number;
  readonly parts: readonly OverlayPart[];
  readonly time: number;
  readonly camera: Camera;
  readonly colours: OverlayColours;
}

/** The colours that a painter should use, as CSS strings. */
export interface OverlayColours {
  readonly text: string;
  /** What the text stands out from: the background, as near as it is known. */
  readonly paper: string;
  /** These three are the functions of `lib::palette`. */
  palette(t: number): string;
  around(turn: number): string;
  swatch(item: number, items: number): string;
}
