// Whether a path that does not say so is a loop.
import { vec3n } from 'wgpu-matrix';
import { isSamePoint, type Point } from '../../curves/path.ts';

/** With fewer points, the ends of any bend are about a step apart. */
const LEAST_RING = 6;
/** These three are shares of the distance between neighbouring points. */
const ROUNDING = 0.02;
const WIDEST_GAP = 1.5;
const NARROWEST_GAP = 0.25;
/** A ring goes on the way it was going. A hairpin, whose ends are as close, would turn right round. */
const MOST_TURN = (130 * Math.PI) / 180;

/** For a loop, how many points at the end repeat its first ones. For an open path, nothing. */
export function findRepeats(points: readonly Point[]): number | undefined {
  const { length } = points;
  const repeatsStart = (count: number, matches: typeof isSamePoint): boolean =>
    points.slice(-count).every((point, i) => matches(point, points[i]));
  const exact = [3, 2, 1].find((count) => length >= count + 2 && repeatsStart(count, isSamePoint));
  if (exact || length < 4) return exact;

  const [first, last] = [points[0], points[length - 1]];
  const leaving = between(first, points.find((point) => !isSamePoint(point, first)) ?? first);
  const arriving = between(points.findLast((point) => !isSamePoint(point, last)) ?? last, last);
  const steps = [vec3n.length(leaving), vec3n.length(arriving)];
  const isNear = (a: Point, b: Point): boolean =>
    vec3n.length(between(a, b)) <= ROUNDING * Math.min(...steps);
  const rounded = [3, 2, 1].find((count) => length >= count + 3 && repeatsStart(count, isNear));
  if (rounded || length < LEAST_RING) return rounded;

  const gap = between(last, first);
  const width = vec3n.length(gap);
  // So narrow a gap has no direction to speak of, and would put a kink in the loop.
  if (width < NARROWEST_GAP * Math.min(...steps))
    return angle(arriving, leaving) <= MOST_TURN ? 1 : undefined;
  const turn = angle(arriving, gap) + angle(gap, leaving);
  return width <= WIDEST_GAP * Math.max(...steps) && turn <= MOST_TURN ? 0 : undefined;
}

function between(from: Point, to: Point): number[] {
  return vec3n.subtract([...to], [...from]);
}

/** Uses `atan2`, because rounding can take the cosine of a straight run past 1. */
function angle(a: number[], b: number[]): number {
  return Math.atan2(vec3n.length(vec3n.cross(a, b)), vec3n.dot(a, b));
}
