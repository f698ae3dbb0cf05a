import { type Computation, isPause } from '../../../curves/computation.ts';
import type { Outline, Shape } from '../../../model/shape.ts';
import { runInSlices } from '../../../model/tasks.ts';
import { type Cells, defineShape } from '../cells.ts';
import { orderAlongCurve } from './order.ts';

/** Coarse, so that a sparse cloud covers about what its surface would. */
const GRID = 64;
/** The user can turn a shape, so one that is seen edge-on is exposed for this share of its largest view. */
const LEAST_SHARE_OF_VIEW = 0.25;

/** Makes a shape of cells in any order. `count` of them are taken, evenly along the curve. */
export function* assembleShape(
  cells: Cells,
  count: number,
  outline: Omit<Outline, 'area' | 'hasColours'>,
): Computation<Shape> {
  const area = yield* coveredArea(cells.centres);
  return defineShape({ ...outline, area, hasColours: cells.colours !== undefined }, async () => {
    const order = await runInSlices(orderAlongCurve(cells.centres, outline.radii));
    return runInSlices(takeInOrder(cells, order, count));
  });
}

function* coveredArea(centres: Float32Array): Computation<number> {
  const [front, side, top] = Array.from({ length: 3 }, () => new Uint8Array(GRID * GRID));
  const toSquare = (value: number): number =>
    Math.min(Math.max(Math.floor(((value + 1) / 2) * GRID), 0), GRID - 1);
  for (let cell = 0; cell < centres.length / 3; cell++) {
    const x = toSquare(centres[3 * cell]);
    const y = toSquare(centres[3 * cell + 1]);
    const z = toSquare(centres[3 * cell + 2]);
    front[GRID * y + x] = 1;
    side[GRID * y + z] = 1;
    top[GRID * z + x] = 1;
    if (isPause(cell)) yield;
  }
  const area = (view: Uint8Array): number => view.reduce((sum, square) => sum + square) * (2 / GRID) ** 2;
  return Math.max(area(front), LEAST_SHARE_OF_VIEW * Math.max(area(side), area(top)));
}

function* takeInOrder(cells: Cells, order: Uint32Array, count: number): Computation<Cells> {
  function* take<List extends Float32Array | Uint8Array>(from: List, to: List): Computation<List> {
    const size = to.length / count;
    for (let cell = 0; cell < count; cell++) {
      const source = order[Math.floor(((cell + 0.5) * order.length) / count)];
      for (let part = 0; part < size; part++) to[size * cell + part] = from[size * source + part];
      if (isPause(cell)) yield;
    }
    return to;
  }
  const { centres, halfEdges, colours } = cells;
  return {
    centres: yield* take(centres, new Float32Array(3 * count)),
    halfEdges: halfEdges && (yield* take(halfEdges, new Float32Array(6 * count))),
    colours: colours && (yield* take(colours, new Uint8Array(4 * count))),
  };
}

/** The first power of two that is not below `value`, kept within two others. */
export function powerOfTwo(value: number, least: number, most: number): number {
  return Math.min(Math.max(2 ** Math.ceil(Math.log2(value)), least), most);
}
