// Reads a path from a file. This runs in the Worker, or on the main thread if there is none.

import { type Computation, isPause } from '../../curves/computation.ts';
import { fromZUp, MOST_POINTS, type Point } from '../../curves/path.ts';
import { flatten } from '../../curves/vectors.ts';
import { formatNumber, quote } from '../../model/params.ts';
import { runInSlices } from '../../model/tasks.ts';
import { openTable } from '../table/index.ts';
import type { Table } from '../table/table.ts';
import { columnUnit, lengthFactor } from '../table/units.ts';
import { isContinuous } from './continuity.ts';
import { SeveralTracksError, TooManyPointsError } from './errors.ts';
import { findLayout, type Layout } from './layout.ts';
import { findRepeats } from './loop.ts';
import type { PathOptions } from './options.ts';
import { orderByTime } from './order.ts';
import { findClosed, isCourseTrack, refuseLostPoints } from './preamble.ts';
import { projectToMetres } from './project.ts';
import { readSamples, type Samples } from './samples.ts';

export interface PathJob {
  readonly file: Blob;
  readonly options: PathOptions;
}

/** In flat arrays, which a Worker hands over quickly. */
export interface FlatPath {
  readonly points: Float64Array;
  readonly ups?: Float64Array;
  readonly closed: boolean;
  readonly layout: Layout;
  readonly notes: readonly string[];
}

export async function runPathJob({ file, options }: PathJob): Promise<FlatPath> {
  const table = await openTable(file, { decimal: options.decimal });
  const found = findLayout(table, options);
  const samples = await readSamples(table, found, options.signal);
  const isCourse = isCourseTrack(table, (file as File).name ?? '', samples.positions.length / 3);
  refuseLostPoints(table, isCourse);
  const layout: Layout = options.up === undefined && isCourse ? { ...found, up: 'z' } : found;
  const { notes, ...path } = await runInSlices(buildPath(table, layout, samples));
  return { ...path, layout, notes: [...(isCourse ? [] : table.notes), ...notes] };
}

function* buildPath(
  table: Table,
  layout: Layout,
  samples: Samples,
): Computation<Pick<FlatPath, 'points' | 'ups' | 'closed' | 'notes'>> {
  const { positions, times, tags } = samples;
  const notes: string[] = [];
  if (layout.isGeographic) {
    const gaps = positions.filter(Number.isNaN).length;
    if (gaps > 0 && gaps < positions.length / 3)
      notes.push(`Points with no height (${formatNumber(gaps)}) took that of a neighbour.`);
    const [, , height] = layout.axes;
    const unit = height === undefined ? 'm' : columnUnit(table, height);
    yield* projectToMetres(positions, lengthFactor(unit, 'm'));
    notes.push('Its degrees were projected to metres.');
  }
  // A last row that repeats the first, time and all, closes a loop, and must stay last.
  const closesLoop =
    times.length > 2 &&
    times.at(-1) === times[0] &&
    positions.slice(-3).every((value, axis) => value === positions[axis]);
  const order = yield* orderByTime(
    closesLoop ? times.with(-1, Number.POSITIVE_INFINITY) : times,
    positions,
    layout.isTimeDoubtful,
  );
  if (order) notes.push('Its rows were put in order of time.');
  if (layout.tag !== undefined && tags.some((tag) => tag !== tags[0])) {
    const title = quote(table.names[layout.tag]);
    if (!(yield* isContinuous(positions, tags, order)))
      throw new SeveralTracksError(
        `The column ${title} parts this file into several tracks, and a path is a single line. Read it as tracks.`,
      );
    notes.push(`The sections under ${title} follow on, so they were read as one line.`);
  }

  const points = yield* toPoints(positions, layout.up, order);
  const ups = layout.ups && (yield* toPoints(samples.ups, layout.upVectorsHaveYUp ? 'y' : layout.up, order));
  const said = findClosed(table);
  const repeats = said === undefined ? findRepeats(points) : undefined;
  const end = points.length - (repeats ?? 0);
  if (end > MOST_POINTS)
    throw new TooManyPointsError(`A path can have at most ${formatNumber(MOST_POINTS)} points.`);
  return {
    points: yield* flatten(points.slice(0, end)),
    ups: ups && (yield* flatten(ups.slice(0, end))),
    closed: said ?? repeats !== undefined,
    notes,
  };
}

function* toPoints(vectors: readonly number[], up: Layout['up'], order?: Uint32Array): Computation<Point[]> {
  const points: Point[] = [];
  for (let i = 0; 3 * i < vectors.length; i++) {
    const at = 3 * (order ? order[i] : i);
    const point: Point = [vectors[at], vectors[at + 1], vectors[at + 2]];
    points.push(up === 'z' ? fromZUp(point) : point);
    if (isPause(i)) yield;
  }
  return points;
}
