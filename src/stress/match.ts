/**
 * In pixels. A correct GPU may count a marker on either side of an edge that is this near. Float32 keeps a
 * position within 1e-5 units, which is about a fifth of it.
 */
export const EDGE_TOLERANCE = 1 / 32;

/**
 * The fewest markers that must be lost or misplaced, if `hits` is what was counted of markers at these places.
 * Each hit is paired with a marker that may be in its pixel, so rounding hides no fault anywhere else.
 */
export function countMismatches(hits: Int32Array, width: number, places: readonly number[][]): number {
  const holders = new Map<number, number[][]>();

  // Kuhn's matching: a marker takes a free hit, or that of another marker which can move to its other pixel.
  const settle = (choices: number[], tried: Set<number>): boolean => {
    for (const pixel of choices) {
      if (tried.has(pixel)) continue;
      tried.add(pixel);
      const held = holders.get(pixel) ?? [];
      holders.set(pixel, held);
      const slot = held.length < hits[pixel] ? held.length : held.findIndex((other) => settle(other, tried));
      if (slot < 0) continue;
      held[slot] = choices;
      return true;
    }
    return false;
  };

  let paired = 0;
  for (const place of places) if (settle(possiblePixels(place, width), new Set())) paired++;
  let [surplus, missing] = [-paired, places.length - paired];
  for (const count of hits) {
    if (count > 0) surplus += count;
    else missing -= count;
  }
  // A misplaced marker is missing from one pixel, and surplus in another.
  return Math.max(surplus, missing);
}

function possiblePixels([x, y]: number[], width: number): number[] {
  const sides = (at: number): number[] => [
    ...new Set([Math.floor(at - EDGE_TOLERANCE), Math.floor(at + EDGE_TOLERANCE)]),
  ];
  return sides(y).flatMap((row) => sides(x).map((column) => row * width + column));
}
