import type { Camera } from '../../../index.ts';

/** The text that goes with the guides, as `details.guides`. The page paints it, since shaders draw no text. */
export interface GuideDetails {
  /** Whose coasts are shown. */
  readonly credit?: string;
  layout(view: GuideView): GuideLayout;
}

interface GuideView {
  readonly camera: Camera;
  /** In CSS pixels. */
  readonly width: number;
  readonly height: number;
}

export interface GuideLayout {
  readonly labels: GuideLabel[];
  /** At the camera's target. For degrees it is in metres on the ground. */
  readonly scale?: { readonly unitsPerPixel: number; readonly unit: string };
}

export interface GuideLabel {
  readonly text: string;
  /** Its anchor, in CSS pixels from the top left. */
  readonly x: number;
  readonly y: number;
  /** The unit direction in which the text lies off its anchor, with y down. */
  readonly dx: number;
  readonly dy: number;
  /** An axis's name, and not a value on it. */
  readonly isTitle?: boolean;
}
