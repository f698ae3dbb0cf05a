// The splines of a figure, as the table and the uniform of spline.wgsl.
import { vec3n } from 'wgpu-matrix';
import { B_SPLINE, BEZIER, CATMULL_ROM } from '../../../wgsl/scenes/spline/spline.wgsl?constants';
import type { Uniforms } from '../../index.ts';
import { BASES, BASIS_NAMES } from './bases.ts';
import type { Figure } from './figure.ts';

const KINDS = { catmullRom: CATMULL_ROM, bezier: BEZIER, bSpline: B_SPLINE };

export function segmentRecords({ splines, bounds }: Figure): number[] {
  return splines
    .flatMap(({ segments }) => segments)
    .flatMap(({ points, start, end }) => {
      const degree = points.length - 1;
      const padded = [0, 1, 2, 3].map((i) => points[Math.min(i, degree)]);
      return [
        ...padded.flatMap((point) => [...vec3n.subtract(point, bounds.centre), 0]),
        start,
        end,
        degree,
        0,
      ];
    });
}

export function splineUniforms({ splines, bounds }: Figure, index: number): Uniforms[string] {
  const { basis, segments, isSpherical } = splines[index];
  return {
    kind: KINDS[BASES[basis].kind],
    alpha: BASES[basis].alpha,
    first: splines.slice(0, index).reduce((sum, earlier) => sum + earlier.segments.length, 0),
    count: segments.length,
    colour: BASIS_NAMES.indexOf(basis),
    isSpherical,
    origin: bounds.centre,
  };
}
