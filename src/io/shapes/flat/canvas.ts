/** A mask of this many pixels has edges about as fine as a large screen's. */
const MASK_PIXELS = 1_200_000;
const LONGEST_SIDE = 4096;

/** The scale that brings something of this size to the size of a mask. */
export function maskScale(width: number, height: number): number {
  return Math.min(Math.sqrt(MASK_PIXELS / (width * height)), LONGEST_SIDE / Math.max(width, height));
}

export function requireCanvas(): void {
  if (typeof OffscreenCanvas === 'undefined')
    throw new Error('Shapes from text and pictures need an OffscreenCanvas, and there is none here.');
}

/** A clear canvas, of at least this size. */
export function createContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  requireCanvas();
  const canvas = new OffscreenCanvas(Math.max(1, Math.ceil(width)), Math.max(1, Math.ceil(height)));
  return canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
}

export function readPixels(context: OffscreenCanvasRenderingContext2D): ImageData {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}
