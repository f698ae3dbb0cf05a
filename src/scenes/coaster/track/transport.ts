import { vec3n } from 'wgpu-matrix';
import { type Computation, type Curve, isPause } from '../../../index.ts';
import { squareTo, storeVector, vectorAt } from './vectors.ts';

/** A vector square to the track at each sample, as its parts along the carried frame's up and side. */
export interface Across {
  readonly up: Float64Array;
  readonly side: Float64Array;
}

/** The rotation-minimising frame, and what the track does as seen from it. */
export interface Carried {
  /** Flat. The frame's side is the tangent crossed with its up. */
  readonly ups: Float64Array;
  readonly sky: Across;
  readonly curvature: Across;
  /** The curve's own ups. */
  readonly given?: Across;
}

/** Carries a frame over `total` samples, which on a closed track may be several laps. */
export function* carryFrame(
  { tangents, spacing, ups: givenUps }: Curve,
  total: number,
): Computation<Carried> {
  const createAcross = (): Across => ({ up: new Float64Array(total), side: new Float64Array(total) });
  const ups = new Float64Array(3 * total);
  const sky = createAcross();
  const curvature = createAcross();
  const given = givenUps && createAcross();

  const [before, tangent, after, side, scratch] = Array.from({ length: 5 }, () => vectorAt(tangents, 0));
  const up = vec3n.create(0, 1, 0);
  for (let i = 0; i < total; i++) {
    const last = Math.max(i - 1, 0);
    const next = Math.min(i + 1, total - 1);
    vectorAt(tangents, last, before);
    vectorAt(tangents, i, tangent);
    vectorAt(tangents, next, after);

    // Up turns by the smallest rotation from one tangent to the next. At a dead reversal it stays.
    const closeness = 1 + vec3n.dot(before, tangent);
    if (i > 0 && closeness >= 1e-6)
      vec3n.addScaled(up, vec3n.add(before, tangent, scratch), -vec3n.dot(up, tangent) / closeness, up);
    storeVector(ups, i, squareTo(up, tangent, up));
    vec3n.cross(tangent, up, side);

    sky.up[i] = up[1];
    sky.side[i] = side[1];
    const bend = vec3n.scale(vec3n.subtract(after, before, scratch), 1 / ((next - last) * spacing), scratch);
    curvature.up[i] = vec3n.dot(bend, up);
    curvature.side[i] = vec3n.dot(bend, side);
    if (given) {
      const givenUp = vectorAt(givenUps, i, scratch);
      given.up[i] = vec3n.dot(givenUp, up);
      given.side[i] = vec3n.dot(givenUp, side);
    }
    if (isPause(i)) yield;
  }
  return { ups, sky, curvature, given };
}
