import { type Computation, isPause } from '../../../curves/computation.ts';
import type { Shape } from '../../../model/shape.ts';
import { assembleShape, powerOfTwo } from './assemble.ts';
import { orderAlongCurve } from './order.ts';
import { Tiler } from './tiler.ts';
import { type Part, Triangles, triangleArea } from './triangles.ts';

/** Cells are about this wide, which is a pixel or two when the shape fills a screen. */
const CELL_SIDE = 0.0035;
const FEWEST_CELLS = 2 ** 18;
const MOST_CELLS = 2 ** 20;
/** Enough to tell what share of a surface is transparent, to a few parts in a thousand. */
const TRIAL_CELLS = 2 ** 16;
/** The limit on cells, including those that turn out to be transparent. */
const MOST_CELLS_TRIED = 2 ** 22;

export interface Surface {
  readonly parts: readonly Part[];
  readonly hasColours: boolean;
  /** Whether a part's paint may say that a place does not show. */
  readonly hasHoles: boolean;
}

interface Survey {
  readonly triangles: Triangles;
  readonly areas: Float32Array;
  readonly area: number;
  readonly order: Uint32Array;
}

/** Cuts a surface into cells of equal area. */
export function* surfaceShape({ parts, hasColours, hasHoles }: Surface, name: string): Computation<Shape> {
  const survey = yield* surveyTriangles(yield* Triangles.of(parts));
  const shown = hasHoles ? (yield* tile(survey, TRIAL_CELLS)).count / TRIAL_CELLS : 1;
  let length = powerOfTwo((shown * survey.area) / CELL_SIDE ** 2, FEWEST_CELLS, MOST_CELLS);
  while (length / shown > MOST_CELLS_TRIED && length >= 2 ** 12) length /= 2;
  if (length < 2 ** 12) throw new RangeError('Its surface is all transparent, or very nearly.');

  const tiler = yield* tile(survey, Math.round(length / shown));
  const { centres, halfEdges, colours } = tiler.cells();
  return yield* assembleShape({ centres, halfEdges, colours: hasColours ? colours : undefined }, length, {
    name,
    radii: survey.triangles.fit.radii,
    length,
    cellReach: tiler.reach,
  });
}

function* surveyTriangles(triangles: Triangles): Computation<Survey> {
  const areas = new Float32Array(triangles.count);
  const middles = new Float32Array(3 * triangles.count);
  const corners = new Float64Array(9);
  let area = 0;
  for (let triangle = 0; triangle < triangles.count; triangle++) {
    triangles.readCorners(triangle, corners);
    areas[triangle] = triangleArea(corners);
    area += areas[triangle];
    for (let axis = 0; axis < 3; axis++)
      middles[3 * triangle + axis] = (corners[axis] + corners[3 + axis] + corners[6 + axis]) / 3;
    if (isPause(triangle)) yield;
  }
  if (area === 0) throw new RangeError('None of its triangles has any area.');
  return { triangles, areas, area, order: yield* orderAlongCurve(middles, triangles.fit.radii) };
}

/**
 * Each triangle gets a whole number of cells, and passes what is left over to the next one along the curve. That is a
 * neighbour, so even triangles that are far smaller than a cell are covered evenly.
 */
function* tile({ triangles, areas, area, order }: Survey, count: number): Computation<Tiler> {
  const tiler = new Tiler(triangles, count, area / count);
  let areaSoFar = 0;
  let cellsSoFar = 0;
  for (let turn = 0; turn < order.length; turn++) {
    const triangle = order[turn];
    areaSoFar += areas[triangle];
    const cells = Math.round((areaSoFar / area) * count) - cellsSoFar;
    if (cells > 0) {
      tiler.start(triangle, cells, areas[triangle]);
      while (!tiler.continue()) yield;
      cellsSoFar += cells;
    }
    if (isPause(turn)) yield;
  }
  return tiler;
}
