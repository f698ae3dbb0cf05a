import type { ParseColour } from '../model/palette.ts';

/** The browser's own parser, which knows every colour that the page's style sheets can use. */
export const parsePageColour: ParseColour = (css) => {
  // A canvas cannot resolve what depends on an element.
  if (!CSS.supports('color', css) || /var\(|currentcolor|inherit|initial|unset|revert/i.test(css))
    return undefined;
  const context = new OffscreenCanvas(1, 1).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  context.fillStyle = css;
  context.fillRect(0, 0, 1, 1);
  return Array.from(context.getImageData(0, 0, 1, 1).data, (byte) => byte / 255);
};
