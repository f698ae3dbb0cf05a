import type { Span } from '../gpu/backend.ts';

/** Enough for a 4K screen, and its counters fit a 128 MiB binding. */
const MOST_BAND_PIXELS = 2 ** 23;

/** The height of the fewest equal bands of rows that a picture must be cut into. */
export function bandRows(width: number, height: number, mostRows = height): number {
  const bands = Math.ceil(height / Math.min(Math.floor(MOST_BAND_PIXELS / width), mostRows));
  return Math.ceil(height / bands);
}

export function splitIntoBands(height: number, rows: number): Span[] {
  return Array.from({ length: Math.ceil(height / rows) }, (_, band) => ({
    first: band * rows,
    count: Math.min(rows, height - band * rows),
  }));
}
