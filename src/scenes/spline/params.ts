import { choice, integer, number, path, toggle, type Values } from '../../index.ts';
import { BASES, BASIS_NAMES, type BasisName, comparing } from './bases.ts';
import { EXAMPLE_NAMES, EXAMPLES, type ExampleName } from './examples.ts';

/** More could not be labelled, and so many always fit in a link. */
export const MOST_CONTROL_POINTS = 64;

function comparison(name: BasisName): ReturnType<typeof toggle> {
  return toggle({
    default: false,
    label: BASES[name].title,
    group: 'Compare with',
    hint: 'Lay this basis over the same points',
    when: ({ basis }) => basis !== name,
  });
}

function part(label: string, hint: string): ReturnType<typeof toggle> {
  return toggle({ default: true, label, hint, group: 'Show' });
}

export const params = {
  basis: choice(BASIS_NAMES, {
    default: 'centripetal',
    label: 'Basis',
    hint: 'Uniform, centripetal or chordal Catmull-Rom, cubic Bézier, or cubic B-spline',
  }),
  example: choice(EXAMPLE_NAMES, {
    default: 'spiral',
    label: 'Points',
    hint: 'The built-in control points',
    when: ({ path }) => path === null,
  }),
  path: path(),
  space: choice(['auto', 'plane', 'space', 'sphere'], {
    default: 'auto',
    label: 'Space',
    hint: 'Where the points lie. Auto is the plane if every z is 0, and space if not',
  }),
  ends: choice(['mirror', 'trim'], {
    default: 'mirror',
    label: 'Ends',
    hint: 'Mirror a point beyond each end, or leave out the first and last segments',
    when: ({ path, example }) =>
      !((path as { closed: boolean } | null) ?? EXAMPLES[example as ExampleName].path).closed,
  }),
  duration: number({
    default: 10,
    min: 0.1,
    max: 3600,
    sliderRange: { min: 1, max: 60 },
    unit: 's',
    label: 'Duration',
    hint: 'The time that the marker takes from t = 0 to t = 1',
  }),
  withUniform: comparison('uniform'),
  withCentripetal: comparison('centripetal'),
  withChordal: comparison('chordal'),
  withBezier: comparison('bezier'),
  withBspline: comparison('bspline'),
  polygon: part('Control polygon', 'Straight lines from each control point to the next'),
  tangents: part('Tangents', "The velocity at each segment's ends, and at the marker"),
  construction: part('Construction', "The six interpolations that give the marker's place"),
  dots: part('Dots', 'Dots at even steps of t, and rings at even steps of length'),
  steps: integer({
    default: 20,
    min: 2,
    max: 200,
    label: 'Steps',
    group: 'Show',
    hint: 'How many steps the dots and the rings mark',
    when: { dots: [true] },
  }),
  labels: part('Labels', "The points' names"),
  plots: part('Plots', 'The basis functions and the speed'),
};

export type SplineParams = Values<typeof params>;

export function presetFor(example: ExampleName): Partial<SplineParams> {
  const { bases, shows } = EXAMPLES[example];
  return {
    example,
    path: null,
    basis: bases[0],
    ...comparing(bases.slice(1)),
    space: 'auto',
    ends: 'mirror',
    construction: shows.includes('construction'),
    tangents: shows.includes('tangents'),
    dots: shows.includes('dots'),
  };
}

export function checkPointCount({ path }: SplineParams): void {
  const count = path?.points.length ?? 0;
  if (count <= MOST_CONTROL_POINTS) return;
  throw new RangeError(
    `path can have at most ${MOST_CONTROL_POINTS} points in the spline lab, not ${count.toLocaleString('en-US')}.`,
  );
}
