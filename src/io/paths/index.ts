import { type Computation, isPause } from '../../curves/computation.ts';
import { checkPath, fromZUp, MOST_POINTS, type Path, type Point } from '../../curves/path.ts';
import { formatNumber } from '../../model/params.ts';
import { runInSlices } from '../../model/tasks.ts';
import type { UpAxis } from '../preset.ts';
import { openTable } from '../table/index.ts';
import type { Table } from '../table/table.ts';
import { checkFileSize } from '../text.ts';
import { findLayout, findUnit, type Layout } from './columns.ts';
import { TooManyPointsError } from './errors.ts';
import { findRepeats } from './loop.ts';
import type { PathOptions } from './options.ts';
import { orderByTime } from './order.ts';
import { projectToMetres } from './project.ts';
import { findClosed, isCourseTrack, refuseLostPoints } from './remarks.ts';
import { readSamples, type Samples } from './samples.ts';

export { PathChoiceError, SeveralTracksError, TooManyPointsError } from './errors.ts';

const METRES: Record<string, number> = { ft: 0.3048, feet: 0.3048, km: 1000 };

export interface PathReading {
  readonly path: Path;
  /** The file's axis that was taken to point up. The path's own is always Y. */
  readonly upAxis: UpAxis;
  /** The columns that were read. */
  readonly layout: Layout;
  /** What was left out or changed, in sentences. */
  readonly notes: readonly string[];
}

/** Works in short tasks, so it can run on the page. */
export async function readPath(file: Blob, options: PathOptions = {}): Promise<PathReading> {
  checkArguments(file, options);
  const table = await openTable(file, { decimal: options.decimal });
  const layout = findLayout(table, options);
  const samples = await readSamples(table, layout, options.signal);
  const isCourse = isCourseTrack(table, (file as File).name ?? '', samples.positions.length / 3);
  refuseLostPoints(table, isCourse);
  const up = options.up === undefined && isCourse ? 'z' : layout.up;
  const { path, notes } = await runInSlices(buildPath(table, { ...layout, up }, samples));
  return {
    path,
    layout: { ...layout, up },
    upAxis: up === 'z' ? 'Z' : 'Y',
    notes: [...(isCourse ? [] : table.notes), ...notes],
  };
}

function checkArguments(file: Blob, { up, decimal }: PathOptions): void {
  if (typeof file?.text !== 'function') throw new TypeError('parsePath needs a File or a Blob.');
  if (![undefined, 'y', 'z'].includes(up)) throw new TypeError('up must be "y" or "z".');
  if (![undefined, '.', ','].includes(decimal)) throw new TypeError('decimal must be "." or ",".');
  checkFileSize(file.size, TooManyPointsError);
}

function* buildPath(
  table: Table,
  layout: Layout,
  samples: Samples,
): Computation<Pick<PathReading, 'path' | 'notes'>> {
  const { positions, times } = samples;
  const notes: string[] = [];
  if (layout.isGeographic) {
    const gaps = positions.filter(Number.isNaN).length;
    if (gaps > 0 && gaps < positions.length / 3)
      notes.push(`Points with no height (${formatNumber(gaps)}) took that of a neighbour.`);
    const [, , height] = layout.axes;
    const unit = (height !== undefined && findUnit(table, height)) || 'm';
    yield* projectToMetres(positions, Object.hasOwn(METRES, unit) ? METRES[unit] : 1);
    notes.push('Its degrees were projected to metres.');
  }
  // A last row that repeats the first, time and all, closes a loop, and must stay last.
  const closesLoop =
    times.length > 2 &&
    times.at(-1) === times[0] &&
    positions.slice(-3).every((value, axis) => value === positions[axis]);
  const order = yield* orderByTime(closesLoop ? times.with(-1, Number.POSITIVE_INFINITY) : times);
  if (order) notes.push('Its rows were put in order of time.');

  const points = yield* toPoints(positions, layout.up, order);
  // A flat file has no third axis for its up vectors to share, so they have Y up already.
  const isFlat = layout.axes[2] === undefined;
  const ups = layout.ups && (yield* toPoints(samples.ups, isFlat ? 'y' : layout.up, order));
  const said = findClosed(table);
  const repeats = said === undefined ? findRepeats(points) : undefined;
  const end = points.length - (repeats ?? 0);
  if (end > MOST_POINTS)
    throw new TooManyPointsError(`A path can have at most ${formatNumber(MOST_POINTS)} points.`);
  yield;
  return {
    path: checkPath({
      points: points.slice(0, end),
      ups: ups?.slice(0, end),
      closed: said ?? repeats !== undefined,
    }),
    notes,
  };
}

/** Frozen here, a few at a time, so that `checkPath` need not copy them all in one task. */
function* toPoints(vectors: readonly number[], up: Layout['up'], order?: Uint32Array): Computation<Point[]> {
  const points: Point[] = [];
  for (let i = 0; 3 * i < vectors.length; i++) {
    const at = 3 * (order ? order[i] : i);
    const point: Point = [vectors[at], vectors[at + 1], vectors[at + 2]];
    points.push(Object.freeze(up === 'z' ? fromZUp(point) : point));
    if (isPause(i)) yield;
  }
  return points;
}
