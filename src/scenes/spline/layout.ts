// Shares the picture out between the text at its top, the curve and the plots. A rig knows only the picture's shape,
// so these are shares of its width and height, from the top left.
import type { Box } from '../pen.ts';

export interface Layout {
  /** The most that the legend and the lesson may take. It reaches a little into the stage's margin. */
  readonly text: Pick<Box, 'width' | 'height'>;
  readonly stage: Box;
  readonly plots: Box;
}

/** From this aspect on, the plots stand beside the curve, and not under it. */
const WIDE = 1.2;
/** From this one on, as on a phone that lies on its side, the text does too. */
const VERY_WIDE = 2.6;

export function layOut(aspect: number, hasPlots: boolean): Layout {
  if (aspect >= WIDE) {
    const width = hasPlots ? 0.7 : 1;
    const plots = { x: width, y: 0, width: 1 - width, height: 1 };
    if (aspect < VERY_WIDE)
      return { text: { width, height: 0.24 }, stage: { x: 0, y: 0.15, width, height: 0.81 }, plots };
    return {
      text: { width: 0.28, height: 0.85 },
      stage: { x: 0.28, y: 0.02, width: width - 0.28, height: 0.88 },
      plots,
    };
  }
  const height = hasPlots ? 0.74 : 1;
  return {
    text: { width: 1, height: 0.26 },
    stage: { x: 0, y: 0.17, width: 1, height: height - 0.23 },
    plots: { x: 0, y: height, width: 1, height: 1 - height },
  };
}
