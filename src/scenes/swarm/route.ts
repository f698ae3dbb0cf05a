import {
  type Bounds,
  createData,
  flatten,
  measureBounds,
  type Path,
  type Point,
  sampleCurve,
} from '../../index.ts';
import { circuit } from '../circuit.ts';
import { memoize } from '../memoize.ts';

export const ROUTE_STEPS = 2 ** 15;
const KNOT_POINTS = 45;
/** Under this, products of lengths underflow in a shader's float32. */
const SMALLEST_RADIUS = 1e-12;
/** A path under this share of its distance from the origin is too few float64 steps across to draw. */
const FINEST_SHARE = 1e-14;

/** The (3, 5) torus knot, facing the camera. */
function knot(): Path {
  const points = Array.from({ length: KNOT_POINTS }, (_, i): Point => {
    const angle = (2 * Math.PI * i) / KNOT_POINTS;
    const out = 36 + 17 * Math.cos(5 * angle);
    return [out * Math.sin(3 * angle), out * Math.cos(3 * angle), 17 * Math.sin(5 * angle)];
  });
  return circuit(points);
}

/** World units for each of a path's: 1, or a power of ten that enlarges a path too small to draw. */
function drawableScale({ centre, extent, radius }: Bounds): number {
  // The radius underflows first.
  const size = Math.max(radius, ...extent);
  const scale = size < SMALLEST_RADIUS ? 10 ** -Math.floor(Math.log10(size)) : 1;
  if (Number.isFinite(scale) && size >= FINEST_SHARE * Math.hypot(...centre)) return scale;
  throw new RangeError(
    'The path is too small to draw. Centre it on the origin, and multiply the coordinates.',
  );
}

/** A stream's path, at even steps of its length from its centre. */
export const routes = memoize(
  (given: Path | null) => [given],
  function* (given) {
    const path = given ?? knot();
    const scale = drawableScale(measureBounds(yield* flatten(path.points)));
    const { positions, closed } = yield* sampleCurve(path, { scale, steps: () => ROUTE_STEPS });
    const bounds = measureBounds(positions);
    // A lookup at the very end reads one step further.
    const records = new Float32Array(4 * (ROUTE_STEPS + 2));
    for (let i = 0; i < ROUTE_STEPS + 2; i++) {
      const sample = closed ? i % ROUTE_STEPS : Math.min(i, ROUTE_STEPS);
      for (let axis = 0; axis < 3; axis++)
        records[4 * i + axis] = positions[3 * sample + axis] - bounds.centre[axis];
    }
    return { path, bounds, table: createData(records), scale };
  },
);
