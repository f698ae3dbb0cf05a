import { FAMILIES } from '../../../wgsl/lib/marker.wgsl?constants';
import { TILE } from '../../../wgsl/scenes/shapes/table.wgsl?constants';
import { type Computation, isPause, listSize, runInSlices, type Shape, type Table } from '../../index.ts';

/** As many rows as every GPU allows a table. */
const MOST_RECORDS = 2 ** 24;

/** The table of `table.wgsl`. */
export interface ShapeTable extends Table {
  readonly shapes: readonly Shape[];
  /** For each shape, its first row and how many it has. */
  readonly rows: readonly (readonly number[])[];
}

/** A shape that comes twice is held once. */
export function tabulate(shapes: readonly Shape[]): ShapeTable {
  const starts = new Map<Shape, number>();
  let length = 0;
  for (const shape of new Set(shapes)) {
    starts.set(shape, length);
    length += storedLength(shape);
  }
  if (length > MOST_RECORDS) {
    const [given, most] = [length, MOST_RECORDS].map((cells) => cells.toLocaleString('en-US'));
    throw new RangeError(`These shapes have ${given} cells in all, and the most is ${most}. Leave one out.`);
  }
  const records = async (): Promise<Float32Array> => {
    // As words, since a copy of floats need not keep the bits of a NaN.
    const table = new Uint32Array(4 * length);
    for (const [shape, start] of starts) {
      const part = table.subarray(4 * start, 4 * (start + storedLength(shape)));
      await runInSlices(copyInTiles(new Uint32Array((await shape.records()).buffer), part));
    }
    return new Float32Array(table.buffer);
  };
  const size = listSize(length);
  const rows = shapes.map((shape) =>
    [starts.get(shape) as number, storedLength(shape)].map((cells) => cells / size.width),
  );
  return { ...size, records, shapes: Object.freeze(shapes), rows };
}

/** A shape with fewer cells is repeated. */
function storedLength({ length }: Shape): number {
  return Math.max(length, TILE * FAMILIES);
}

function* copyInTiles(from: Uint32Array, to: Uint32Array): Computation {
  for (let run = 0; run < to.length / (4 * TILE); run++) {
    const [turn, row] = [run % TILE, Math.floor(run / TILE)];
    const firstFamily = (row % TILE) * TILE;
    const marker = (row - (row % TILE) + turn) * FAMILIES + firstFamily;
    const start = (4 * marker) % from.length;
    to.set(from.subarray(start, start + 4 * TILE), 4 * TILE * run);
    if (isPause(run)) yield;
  }
}
