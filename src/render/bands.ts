/** Enough for a 4K screen, and within a 128 MiB binding. */
const MOST_TILE_PIXELS = 2 ** 23;

/** The height of the fewest equal bands that a picture's counters must be cut into. */
export function bandRows(width: number, height: number, mostRows = height): number {
  const tiles = Math.ceil(height / Math.min(Math.floor(MOST_TILE_PIXELS / width), mostRows));
  return Math.ceil(height / tiles);
}
