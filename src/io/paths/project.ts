import { type Computation, isPause } from '../../curves/computation.ts';

const RADIANS = Math.PI / 180;
/** WGS 84. */
const EQUATOR_RADIUS = 6_378_137;
const ECCENTRICITY_SQUARED = 6.694_379_990_14e-3;

/**
 * Turns longitude, latitude and height into metres east, north and up, in place. The first point is the origin, and
 * distances and directions from it are kept (azimuthal equidistant), so the date line and the poles are nothing special.
 */
export function* projectToMetres(positions: number[], metresPerHeight: number): Computation {
  const [startLongitude, startLatitude] = positions;
  const [sin0, cos0] = [Math.sin(startLatitude * RADIANS), Math.cos(startLatitude * RADIANS)];
  const flattening = 1 - ECCENTRICITY_SQUARED * sin0 * sin0;
  const eastRadius = EQUATOR_RADIUS / Math.sqrt(flattening);
  const northRadius = (eastRadius * (1 - ECCENTRICITY_SQUARED)) / flattening;
  // A point with no height takes that of the one before it.
  let height = positions.find((value, at) => at % 3 === 2 && !Number.isNaN(value)) ?? 0;
  for (let at = 0; at < positions.length; at += 3) {
    const longitude = (positions[at] - startLongitude) * RADIANS;
    const [sin, cos] = [Math.sin(positions[at + 1] * RADIANS), Math.cos(positions[at + 1] * RADIANS)];
    const east = cos * Math.sin(longitude);
    const north = cos0 * sin - sin0 * cos * Math.cos(longitude);
    const sine = Math.hypot(east, north);
    const stretch = sine && Math.atan2(sine, sin0 * sin + cos0 * cos * Math.cos(longitude)) / sine;
    if (!Number.isNaN(positions[at + 2])) height = positions[at + 2];
    positions[at] = eastRadius * east * stretch;
    positions[at + 1] = northRadius * north * stretch;
    positions[at + 2] = height * metresPerHeight;
    if (isPause(at / 3)) yield;
  }
}
