import type { Outline, Shape } from '../../model/shape.ts';
import { runInSlices } from '../../model/tasks.ts';

/**
 * A shape, cut into parallelograms that each hold an equal share of it. Each marker takes a place of its own within
 * one. They are in the order of a space-filling curve, so any stretch of the list is a compact patch, and the list
 * as a whole goes from left to right as far as it can.
 */
export interface Cells {
  /** x, y, z for each, within the outline's radii. There are `outline.length` cells, or fewer if they are points. */
  readonly centres: Float32Array;
  /** Two vectors for each, from its centre to the middles of two adjacent sides. Points have none. */
  readonly halfEdges?: Float32Array;
  /** sRGB and a fourth byte for each. That is 255 for a cell with a colour of its own, and 0 for one that takes the palette. */
  readonly colours?: Uint8Array;
}

/** `cut` is called once, when the cells are first needed. */
export function defineShape(outline: Outline, cut: () => Promise<Cells>): Shape {
  let pending: (() => Promise<Cells>) | undefined = cut;
  let records: Promise<Float32Array>;
  return Object.freeze({
    ...outline,
    records() {
      if (pending) {
        const loading = Promise.all([pending(), import('./pack.ts')]);
        records = loading.then(([cells, { packCells }]) => runInSlices(packCells(cells, outline)));
        // This frees the source, which can be far larger than the records.
        pending = undefined;
      }
      return records;
    },
  });
}
