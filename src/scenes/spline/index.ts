import read from '../../../wgsl/scenes/spline/read.wgsl?reader';
import readVelocity from '../../../wgsl/scenes/spline/read.wgsl?VELOCITY&reader';
import { defineScene, type Picture, type Reader, type Table } from '../../index.ts';
import { switcher } from '../shortcuts.ts';
import { BASES, BASIS_NAMES } from './bases.ts';
import { cameraRules, rigFor } from './camera.ts';
import { describeDraws } from './draws.ts';
import { EXAMPLE_NAMES } from './examples.ts';
import { buildFigure, type Figure, parameterAt } from './figure.ts';
import { gridUniforms } from './grid.ts';
import { type MarkList, tabulateMarks } from './marks.ts';
import { checkPointCount, params, presetFor, type SplineParams } from './params.ts';
import { segmentRecords, splineUniforms } from './segments.ts';

export const spline = defineScene({
  name: 'spline',
  params,
  presets: Object.fromEntries(EXAMPLE_NAMES.map((name) => [name, presetFor(name)])),
  amend: (changes) => ('example' in changes && !('path' in changes) ? { ...changes, path: null } : changes),
  check: checkPointCount,
  cameraRules,
  shortcuts: [
    switcher('b', 'basis', BASIS_NAMES, 'Next basis'),
    switcher('c', 'construction', [true, false], 'Show or hide the construction'),
  ],
  describe,
});

function describe(values: SplineParams): Picture {
  const figure = buildFigure(values);
  const { path, bounds } = figure;
  const { marks, records } = tabulateMarks(figure);
  return {
    rig: rigFor(figure),
    origin: bounds.centre,
    palette: BASIS_NAMES.map((name) => BASES[name].colour),
    tables: { segments: asTable(segmentRecords(figure)), marks: asTable(records) },
    // A third of the mean step from one control point to the next, which for uniform knots is a Bézier handle.
    uniforms: { spline: splineUniforms(figure, 0), arrows: { step: 1 / (3 * stepCount(figure)) } },
    animate: (time, _speed, { camera }) => ({
      moment: { t: parameterAt(figure, time) },
      grid: gridUniforms(figure, camera),
    }),
    draws: describeDraws(figure, marks),
    readers: {
      positions: readerFor(marks.marker),
      velocities: { ...readerFor(marks.marker), shader: readVelocity },
      curve: readerFor(marks.curve),
      controlPoints: readerFor(marks.controlPoints),
      construction: readerFor(marks.construction),
      timeSteps: readerFor(marks.timeSteps),
      lengthSteps: readerFor(marks.lengthSteps),
    },
    facts: { points: path.points.length, segments: figure.splines[0].segments.length },
    details: {
      figure,
      route: { path, scale: 1 },
      duration: values.duration,
      needsOverlay: true,
      async overlay() {
        const { paintOverlay } = await import('./overlay/index.ts');
        return (context, view) => paintOverlay(context, view, figure);
      },
    },
  };
}

/** How many steps from one control point to the next the main spline covers. */
function stepCount({ splines: [{ basis, segments }] }: Figure): number {
  if (basis !== 'bezier') return segments.length;
  return segments.reduce((sum, { points }) => sum + points.length - 1, 0);
}

function asTable(numbers: number[]): Table {
  return { width: numbers.length / 4, height: 1, records: Float32Array.from(numbers) };
}

function readerFor({ first, count }: MarkList): Reader {
  return { shader: read, records: count, components: 3, firstPart: first };
}
