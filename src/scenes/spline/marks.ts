// The places of the lab's dots, lines and arrows, as the records of marks.wgsl.
import { vec3n } from 'wgpu-matrix';
import { CONSTRUCTED, FIXED, MARKER, ON_CURVE } from '../../../wgsl/scenes/spline/marks.wgsl?constants';
import { BASES } from './bases.ts';
import type { Figure } from './figure.ts';
import { evenLengths } from './lengths.ts';
import { range } from './spline.ts';

/** `read('curve')` has one point more than this. */
const CURVE_STEPS = 256;

type Mark = number[];

/** A stretch of the table of marks. Lines take them in pairs. */
export interface MarkList {
  readonly first: number;
  readonly count: number;
}

export type Marks = Record<keyof ReturnType<typeof listMarks>, MarkList>;

export function tabulateMarks(figure: Figure): { marks: Marks; records: number[] } {
  const lists = Object.entries(listMarks(figure));
  let first = 0;
  const stretches = lists.map(([name, { length: count }]) => {
    first += count;
    return [name, { first: first - count, count }];
  });
  return { marks: Object.fromEntries(stretches), records: lists.flatMap(([, list]) => list.flat()) };
}

function listMarks({ path, bounds, splines: [spline], params }: Figure) {
  const fixed = (point: readonly number[]): Mark => [...vec3n.subtract([...point], bounds.centre), FIXED];
  const onCurve = (t: number): Mark => [t, 0, 0, ON_CURVE];
  const constructed = (...numbers: number[]): Mark[] => numbers.map((number) => [number, 0, 0, CONSTRUCTED]);
  const evenSteps = (steps: number): Mark[] => range(0, steps + 1).map((step) => onCurve(step / steps));

  const { points, closed } = path;
  const legs = range(0, closed ? points.length : points.length - 1);
  const { segments, isSpherical } = spline;
  const isCatmullRom = BASES[spline.basis].kind === 'catmullRom';
  return {
    marker: constructed(MARKER),
    curve: evenSteps(CURVE_STEPS),
    controlPoints: points.map(fixed),
    polygon: legs.flatMap((leg) => [points[leg], points[(leg + 1) % points.length]]).map(fixed),
    stalks: points.flatMap(([x, y, z]) => [fixed([x, y, z]), fixed([x, 0, z])]),
    feet: points.map(([x, , z]) => fixed([x, 0, z])),
    knots: [...segments.map(({ start }) => start), ...(closed ? [] : [1])].map(onCurve),
    timeSteps: evenSteps(params.steps),
    lengthSteps: evenLengths(spline, params.steps).map(onCurve),
    construction: constructed(...range(0, MARKER + 1)),
    basePoints: constructed(0, 1, 2, 3),
    baseLines: constructed(0, 1, 1, 2, 2, 3),
    // Barry and Goldman's first and third points lie beyond the ends of their lines.
    extensions: isCatmullRom && !isSpherical ? constructed(1, 4, 2, 6) : [],
    firstPoints: constructed(4, 5, 6),
    firstLines: constructed(4, 5, 5, 6),
    secondPoints: constructed(7, 8),
    secondLines: constructed(7, 8),
  };
}
