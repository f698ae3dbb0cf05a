import type { Camera } from './camera.ts';

export const OVERLAY_PARTS = ['legend', 'clock', 'scale'] as const;

export type OverlayPart = (typeof OVERLAY_PARTS)[number];

export type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Loads what paints a scene's text over its picture, since shaders draw none. */
export type LoadOverlay = () => Promise<(context: Context2D, view: OverlayView) => void>;

/** One frame, as a painter sees it. */
export interface OverlayView {
  /** In the context's units, in which text of 12 is easy to read. */
  readonly width: number;
  readonly height: number;
  readonly parts: readonly OverlayPart[];
  readonly time: number;
  readonly camera: Camera;
  readonly colours: OverlayColours;
}

/** As CSS. */
export interface OverlayColours {
  readonly text: string;
  /** What the text stands out from: the background, as near as it is known. */
  readonly paper: string;
  /** These three are the functions of `lib::palette`. */
  palette(t: number): string;
  around(turn: number): string;
  swatch(item: number, items: number): string;
}
