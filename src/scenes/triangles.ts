import type { Draw } from '../index.ts';

/** For a picture's `facts`. `itemsDrawn` tells how many items a frame draws, where that is not all of them. */
export function countTriangles(
  draws: readonly Draw[],
  itemsDrawn?: (draw: Draw) => number | undefined,
): number {
  const trianglesIn = (draw: Draw): number =>
    ((itemsDrawn?.(draw) ?? draw.items) * (draw.indices?.length ?? draw.vertices)) / 3;
  return draws.reduce((sum, draw) => sum + trianglesIn(draw), 0);
}
