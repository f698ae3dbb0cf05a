import { checkPath, type Path } from '../../index.ts';
import type { BasisName } from './bases.ts';
import type { Space } from './points.ts';

export interface Example {
  readonly title: string;
  readonly path: Path;
  readonly space: Space;
  /** The first is the main one. */
  readonly bases: readonly BasisName[];
  /** What to look at. */
  readonly lesson: string;
  /** What its preset shows besides the curves and their polygon. */
  readonly shows: readonly ('construction' | 'tangents' | 'dots')[];
}

/** Each point is written `x,y` or `x,y,z`. */
function pathThrough(text: string, closed = false): Path {
  const points = text.split(' ').map((point) => [...point.split(',').map(Number), 0].slice(0, 3));
  return checkPath({ points, closed });
}

const examples = {
  spiral: {
    title: 'Spiral',
    path: pathThrough('-5,-2.4 -3.4,2.2 3,2.6 5,-0.8 2.6,-2.6 -1.6,-1.8 0,0.4'),
    space: 'plane',
    bases: ['centripetal'],
    lesson: 'Four control points give three points A. Those give two points B, and those give the marker.',
    shows: ['construction', 'tangents', 'dots'],
  },
  cusp: {
    title: 'A cusp',
    // The middle segment stops dead when the outer points are 11 times as far apart as the inner ones.
    path: pathThrough('-3.3,-3 -0.3,2 0.3,2 3.3,-3'),
    space: 'plane',
    bases: ['uniform', 'centripetal'],
    lesson: 'Between P1 and P2 the uniform curve stops dead in a cusp. The centripetal curve stays smooth.',
    shows: [],
  },
  loop: {
    title: 'A loop',
    path: pathThrough('-5,-3 -0.2,2.5 0.2,2.5 5,-3'),
    space: 'plane',
    bases: ['uniform', 'centripetal'],
    lesson:
      'Long tangents tie the uniform curve in a loop between P1 and P2. The centripetal curve has none.',
    shows: [],
  },
  overshoot: {
    title: 'Overshoot',
    path: pathThrough('-4,-2 4,-0.4 4,0.4 -4,2'),
    space: 'plane',
    bases: ['uniform', 'centripetal'],
    lesson:
      'The uniform curve is too fast for the step from P1 to P2, and overshoots. The centripetal one slows in time.',
    shows: [],
  },
  speed: {
    title: 'Uneven speed',
    path: pathThrough('-5,-1.5 -4.6,-0.5 -4,0.4 -3,1.2 0.5,1.8 5,-1.5'),
    space: 'plane',
    bases: ['uniform', 'chordal'],
    lesson:
      'Uniform segments all take the same time, so dots bunch up on short ones. Chordal speed is nearly even.',
    shows: ['dots'],
  },
  corner: {
    title: 'A corner',
    path: pathThrough('-5,-2 -4.5,2 -1.5,2.4 0,-1.6 1.5,2.4 4.5,2 5,-2'),
    space: 'plane',
    bases: ['bezier', 'bspline'],
    lesson:
      'Two Bézier curves meet in a corner. Drag P3 in line with P2 and P4 to smooth it. The B-spline has none.',
    shows: ['construction'],
  },
  star: {
    title: 'Closed star',
    path: pathThrough('0,3 -0.9,0.9 -3,0 -0.9,-0.9 0,-3 0.9,-0.9 3,0 0.9,0.9', true),
    space: 'plane',
    bases: ['bspline', 'centripetal'],
    lesson:
      'The B-spline misses every point, and no weight is negative. Catmull-Rom passes through them all.',
    shows: ['construction'],
  },
  helix: {
    title: 'Helix',
    path: pathThrough('0,0.5,3 3,1,0 0,1.5,-3 -3,2,0 0,2.5,3 3,3,0 0,3.5,-3'),
    space: 'space',
    bases: ['centripetal'],
    lesson: 'The same construction works in space. Drag the background to look from another side.',
    shows: ['construction', 'tangents'],
  },
  sphere: {
    title: 'Slerp',
    path: pathThrough('-0.75,-0.2,0.63 0,0.8,0.6 0.8,0.1,0.59 0.1,0.15,0.98 0.2,-0.6,0.77', true),
    space: 'sphere',
    bases: ['uniform'],
    lesson: "On a sphere the construction's lines become arcs of great circles, and slerp moves along them.",
    shows: ['construction'],
  },
} satisfies Record<string, Example>;

export type ExampleName = keyof typeof examples;

export const EXAMPLES: Readonly<Record<ExampleName, Example>> = examples;
export const EXAMPLE_NAMES = Object.keys(examples) as ExampleName[];
