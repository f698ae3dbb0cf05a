import type { Bounds, Details, Path, Vector } from '../../index.ts';
import { BASES, BASIS_NAMES } from './bases.ts';
import { EXAMPLES } from './examples.ts';
import type { SplineParams } from './params.ts';
import { boundsIn, chooseSpace, placePoints, type Space } from './points.ts';
import { buildSpline, pointOn, type Spline } from './spline.ts';

/** All that the lab shows for some parameters, apart from the time. */
export interface Figure {
  readonly params: SplineParams;
  readonly space: Space;
  /** The control points, where they are drawn. */
  readonly path: Path;
  readonly bounds: Bounds;
  /** The main one comes first. */
  readonly splines: readonly Spline[];
  /** The example's, for as long as it is true of what is shown. */
  readonly lesson?: string;
}

export function buildFigure(params: SplineParams): Figure {
  const example = EXAMPLES[params.example];
  const given = params.path ?? example.path;
  const space =
    params.path === null && params.space === 'auto' ? example.space : chooseSpace(params.space, given);
  const path = placePoints(given, space);
  const { basis, ends } = params;
  const bases = [basis, ...BASIS_NAMES.filter((name) => name !== basis && params[BASES[name].toggle])];
  const isAsMeant =
    params.path === null &&
    space === example.space &&
    example.bases.every((name) => bases.includes(name)) &&
    example.shows.every((part) => params[part]);
  return {
    params,
    space,
    path,
    bounds: boundsIn(space, [...path.points, ...overshoots(path)]),
    splines: bases.map((name) => buildSpline(path, name, { isSpherical: space === 'sphere', ends })),
    lesson: isAsMeant ? example.lesson : undefined,
  };
}

/** Where a curve strays from its points. Only one basis counts, so that a change of basis does not move the camera. */
function overshoots(path: Path): Vector[] {
  const uniform = buildSpline(path, 'uniform', { isSpherical: false, ends: 'mirror' });
  return uniform.segments.map((segment) => pointOn(uniform, segment, 0.5));
}

/** Nothing for the details of another scene. */
export function figureIn(details: Details = {}): Figure | undefined {
  return details.figure as Figure | undefined;
}

/** The marker's t. It starts again after each `duration`. */
export function parameterAt({ params }: Figure, time: number): number {
  const runs = time / params.duration;
  return runs - Math.floor(runs);
}
