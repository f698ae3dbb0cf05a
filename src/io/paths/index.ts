import { type Computation, isPause } from '../../curves/computation.ts';
import { checkPath, type Path, type Point } from '../../curves/path.ts';
import { runInSlices } from '../../model/tasks.ts';
import { checkSize, MOST_FILE_BYTES } from '../file-size.ts';
import type { UpAxis } from '../preset.ts';
import { DECIMAL_MARKS } from '../table/table.ts';
import { runInWorker } from '../worker/run.ts';
import { TooManyPointsError } from './errors.ts';
import type { Layout } from './layout.ts';
import type { PathOptions } from './options.ts';

export { PathChoiceError, SeveralTracksError, TooManyPointsError } from './errors.ts';

export interface PathReading {
  readonly path: Path;
  /** The file's axis that was taken to point up. The path's own is always Y. */
  readonly upAxis: UpAxis;
  /** The columns that were read. */
  readonly layout: Layout;
  /** What was left out or changed, in sentences. */
  readonly notes: readonly string[];
}

/** In a Worker, where there is one: a big object in JSON is parsed in one go, and a damaged file can keep a library busy for ever. */
export async function readPath(file: Blob, options: PathOptions = {}): Promise<PathReading> {
  checkArguments(file, options);
  const { columns, up, decimal, signal } = options;
  signal?.throwIfAborted();
  const job = { file, options: { columns: { ...columns }, up, decimal } };
  const flat =
    (await runInWorker(job, () => {}, signal)) ??
    (await (await import('./read.ts')).runPathJob({ file, options }));
  const { closed, layout, notes } = flat;
  const points = await runInSlices(toFrozenPoints(flat.points));
  const ups = flat.ups && (await runInSlices(toFrozenPoints(flat.ups)));
  return { path: checkPath({ points, ups, closed }), layout, upAxis: layout.up === 'z' ? 'Z' : 'Y', notes };
}

function checkArguments(file: Blob, { up, decimal }: PathOptions): void {
  if (typeof file?.text !== 'function') throw new TypeError('parsePath needs a File or a Blob.');
  if (![undefined, 'y', 'z'].includes(up)) throw new TypeError('up must be "y" or "z".');
  if (![undefined, ...DECIMAL_MARKS].includes(decimal)) throw new TypeError('decimal must be "." or ",".');
  checkSize('A file', file.size, MOST_FILE_BYTES, TooManyPointsError);
}

/** A few at a time, so that `checkPath` need not copy them all in one task. */
function* toFrozenPoints(vectors: Float64Array): Computation<Point[]> {
  const points: Point[] = [];
  for (let at = 0; at < vectors.length; at += 3) {
    points.push(Object.freeze([vectors[at], vectors[at + 1], vectors[at + 2]]));
    if (isPause(at / 3)) yield;
  }
  return points;
}
