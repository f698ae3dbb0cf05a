// The difference between two versions of the user's path, which is all that undo keeps of them.
import { withUpAxis } from '../../curves/edits.ts';
import { checkPath, isSamePoint, type Point } from '../../curves/path.ts';
import { flatten, unflatten } from '../../curves/vectors.ts';
import { runWhole } from '../../model/tasks.ts';
import type { UserPath } from './work.ts';

/** Keeps so many points at each end of a list, and puts others between them. */
interface Splice {
  readonly head: number;
  readonly tail: number;
  readonly between: Float64Array;
}

/** JobQueue one version into the other. It is `null` where that has no path. */
export type PathPatch = {
  readonly details: Omit<UserPath, 'path'>;
  readonly closed: boolean;
  readonly points: Splice;
  readonly ups?: Splice;
} | null;

export function diffPaths(from: UserPath | null, to: UserPath | null): PathPatch {
  if (!to) return null;
  const { path, ...details } = to;
  const start = startingPoint(from, details);
  return {
    details,
    closed: path.closed,
    points: findSplice(start?.points ?? [], path.points),
    ups: path.ups && findSplice(start?.ups ?? [], path.ups),
  };
}

export function applyPatch(from: UserPath | null, patch: PathPatch): UserPath | null {
  if (!patch) return null;
  const start = startingPoint(from, patch.details);
  const points = splice(start?.points ?? [], patch.points);
  const ups = patch.ups && splice(start?.ups ?? [], patch.ups);
  return { ...patch.details, path: checkPath({ points, ups, closed: patch.closed }) };
}

export function patchBytes(patch: PathPatch | undefined): number {
  return (patch?.points.between.byteLength ?? 0) + (patch?.ups?.between.byteLength ?? 0);
}

/** A change of the up axis moves every point, yet needs none of them kept. */
function startingPoint(
  from: UserPath | null,
  { id, upAxis }: Omit<UserPath, 'path'>,
): UserPath['path'] | undefined {
  return from?.id === id && from.upAxis !== upAxis ? withUpAxis(from.path, upAxis) : from?.path;
}

function findSplice(from: readonly Point[], to: readonly Point[]): Splice {
  const shorter = Math.min(from.length, to.length);
  const matches = (a: Point, b: Point): boolean => a === b || isSamePoint(a, b);
  let [head, tail] = [0, 0];
  while (head < shorter && matches(from[head], to[head])) head++;
  while (head + tail < shorter && matches(from[from.length - 1 - tail], to[to.length - 1 - tail])) tail++;
  return { head, tail, between: runWhole(flatten(to.slice(head, to.length - tail))) };
}

function splice(points: readonly Point[], { head, tail, between }: Splice): Point[] {
  return points.slice(0, head).concat(unflatten(between), points.slice(points.length - tail));
}
