import type { Backend, CounterLayout, DepthUse, Span } from '../gpu/backend.ts';

/** A band may always have as many pixels as a 4K screen. */
const SMALL_BAND_PIXELS = 2 ** 23;
/** An 8K screen. A larger picture needs its memory for the textures that cannot be cut. */
const LARGEST_SCREEN_PIXELS = 2 ** 25;
/** What a band may take. Each further band evaluates every marker again, which on a screen costs every frame. */
const SCREEN_BAND_BYTES = 1280 * 2 ** 20;
const FRUGAL_BAND_BYTES = 256 * 2 ** 20;
/** For each pixel: the colour, four samples of colour and depth, and WebGL2's copy of the depth. */
const SOLID_BYTES: Record<DepthUse, number> = { none: 4, test: 36, read: 40 };

/** What has to be held for each pixel of a band. */
export interface BandContents {
  readonly layouts: readonly CounterLayout[];
  readonly depthUse: DepthUse;
}

/**
 * The height of the fewest equal bands of rows that a picture must be cut into. `isFrugal` puts memory before
 * speed, for an export or a GPU that has run out.
 */
export function bandRows(
  backend: Pick<Backend, 'counterBytes' | 'maxCounterRows'>,
  { width, height }: { width: number; height: number },
  { layouts, depthUse }: BandContents,
  isFrugal: boolean,
): number {
  const budget = isFrugal || width * height > LARGEST_SCREEN_PIXELS ? FRUGAL_BAND_BYTES : SCREEN_BAND_BYTES;
  const bytesPerPixel = layouts.reduce(
    (sum, layout) => sum + backend.counterBytes(layout),
    SOLID_BYTES[depthUse],
  );
  const mostRows = Math.min(
    Math.floor(Math.max(budget / bytesPerPixel, SMALL_BAND_PIXELS) / width),
    ...layouts.map((layout) => backend.maxCounterRows(layout, width)),
  );
  return Math.ceil(height / Math.ceil(height / mostRows));
}

/** Whether frugal bands can be smaller at this size. */
export function canSaveMemory({ width, height }: { width: number; height: number }): boolean {
  return width * height > SMALL_BAND_PIXELS && width * height <= LARGEST_SCREEN_PIXELS;
}

export function splitIntoBands(height: number, rows: number): Span[] {
  return Array.from({ length: Math.ceil(height / rows) }, (_, band) => ({
    first: band * rows,
    count: Math.min(rows, height - band * rows),
  }));
}
