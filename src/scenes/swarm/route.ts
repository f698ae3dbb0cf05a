import { vec3n } from 'wgpu-matrix';
import { createData, measureBounds, type Path, type Point, sampleCurve } from '../../index.ts';
import { circuit } from '../circuit.ts';
import { memoizeLast } from '../memoize.ts';

export const ROUTE_STEPS = 2 ** 15;
const KNOT_POINTS = 45;

/** The (3, 5) torus knot, facing the camera. */
function knot(): Path {
  const points = Array.from({ length: KNOT_POINTS }, (_, i): Point => {
    const angle = (2 * Math.PI * i) / KNOT_POINTS;
    const out = 36 + 17 * Math.cos(5 * angle);
    return [out * Math.sin(3 * angle), out * Math.cos(3 * angle), 17 * Math.sin(5 * angle)];
  });
  return circuit(points);
}

/** A stream's path, at even steps of its length from its centre. */
export const buildRoute = memoizeLast(
  (given: Path | null) => [given],
  (given) => {
    const path = given ?? knot();
    const { positions, closed } = sampleCurve(path, { scale: 1, steps: () => ROUTE_STEPS });
    const bounds = measureBounds(positions);
    // A lookup at the very end reads one step further.
    const records = new Float32Array(4 * (ROUTE_STEPS + 2));
    for (let i = 0; i < ROUTE_STEPS + 2; i++) {
      const position = positions[closed ? i % ROUTE_STEPS : Math.min(i, ROUTE_STEPS)];
      records.set(vec3n.subtract(position, bounds.centre), 4 * i);
    }
    return { path, bounds, table: createData(records), scale: 1 };
  },
);
