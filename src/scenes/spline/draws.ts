// What the lab draws, from the back to the front.
import arrows from '../../../wgsl/scenes/spline/arrows.wgsl?draw';
import { LINKS } from '../../../wgsl/scenes/spline/curve.wgsl?constants';
import curve from '../../../wgsl/scenes/spline/curve.wgsl?draw';
import dots from '../../../wgsl/scenes/spline/dots.wgsl?draw';
import globe from '../../../wgsl/scenes/spline/globe.wgsl?draw';
import grid from '../../../wgsl/scenes/spline/grid.wgsl?draw';
import { ARC_LINKS } from '../../../wgsl/scenes/spline/lines.wgsl?constants';
import lines from '../../../wgsl/scenes/spline/lines.wgsl?draw';
import type { Draw, Shader } from '../../index.ts';
import type { Figure } from './figure.ts';
import type { MarkList, Marks } from './marks.ts';
import { splineUniforms } from './segments.ts';

/** As in style.wgsl. */
interface Style {
  readonly size: number;
  readonly tint?: number;
  readonly opacity?: number;
  readonly isBroken?: boolean;
  /** Which of the figure's splines it belongs to, if not the main one. */
  readonly spline?: number;
}

export function describeDraws(figure: Figure, marks: Marks): Draw[] {
  const { params, space, splines } = figure;
  const draw = (
    shader: Shader,
    { first, count }: MarkList,
    vertices: number,
    { spline = 0, ...style }: Style,
  ): Draw => ({
    shader,
    surface: 'translucent',
    items: count,
    vertices,
    uniforms: {
      spline: splineUniforms(figure, spline),
      style: { firstMark: first, tint: 0, opacity: 1, isBroken: false, ...style },
    },
  });
  const drawLines = ({ first, count }: MarkList, style: Style): Draw =>
    draw(lines, { first, count: count / 2 }, 6 * (space === 'sphere' ? ARC_LINKS : 1), style);
  const drawDots = (list: MarkList, style: Style): Draw => draw(dots, list, 6, style);
  const drawCurve = (spline: number, size: number): Draw =>
    draw(curve, { first: 0, count: splines[spline].segments.length }, 6 * LINKS, { size, tint: 1, spline });
  const when = (isShown: boolean, ...draws: Draw[]): Draw[] => (isShown ? draws : []);
  const compared = [...splines.keys()].slice(1);

  const draws: Draw[] = [
    { shader: space === 'sphere' ? globe : grid, surface: 'translucent', items: 1, vertices: 3 },
    ...when(
      space === 'space',
      drawLines(marks.stalks, { size: 1, opacity: 0.25, isBroken: true }),
      drawDots(marks.feet, { size: 4, opacity: 0.35 }),
    ),
    ...when(params.polygon, drawLines(marks.polygon, { size: 1, opacity: 0.36 })),
    ...when(
      params.construction,
      drawLines(marks.baseLines, { size: 1.25, opacity: 0.4 }),
      drawLines(marks.extensions, { size: 1.25, opacity: 0.5, isBroken: true }),
    ),
    ...compared.map((spline) => drawCurve(spline, 2.25)),
    drawCurve(0, 3.25),
    ...when(
      params.dots,
      drawDots(marks.timeSteps, { size: 7, tint: 1 }),
      drawDots(marks.lengthSteps, { size: 11, opacity: 0.6, isBroken: true }),
    ),
    ...when(params.tangents, draw(arrows, marks.knots, 6, { size: 1.5, tint: 0.55 })),
    ...when(
      params.construction,
      drawLines(marks.firstLines, { size: 1.5, opacity: 0.75 }),
      drawLines(marks.secondLines, { size: 2.25 }),
      drawDots(marks.basePoints, { size: 6, opacity: 0.8 }),
      drawDots(marks.firstPoints, { size: 6.5, opacity: 0.85 }),
      drawDots(marks.secondPoints, { size: 8, tint: 0.35 }),
    ),
    drawDots(marks.controlPoints, { size: 12 }),
    ...compared.map((spline) => drawDots(marks.marker, { size: 10, tint: 1, spline })),
    ...when(params.tangents, draw(arrows, marks.marker, 6, { size: 2.25, tint: 1 })),
    drawDots(marks.marker, { size: 15, tint: 1 }),
    drawDots(marks.marker, { size: 17, isBroken: true }),
  ];
  return draws.filter(({ items }) => items > 0);
}
