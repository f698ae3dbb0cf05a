// The flocks' flight in float64, written from docs/swarm.md. It shares no code with the shaders that it checks.

type Vector = number[];

const times = (a: number, b: number): number => Math.imul(a, b) >>> 0;
const fold = (bits: number, by: number): number => (bits ^ (bits >>> by)) >>> 0;
const firstRound = (key: number): number => fold(times(fold(key, 16), 0x21f0aaad), 15);
const scramble = (key: number): number => fold(times(firstRound(key), 0x735a2d97), 15);
const childKey = (key: number, child: number): number =>
  scramble(key ^ (times(child, 0x9e3779b1) + 0x7f4a7c15));
const unitFloat = (bits: number): number => (bits >>> 8) / 2 ** 24;
const golden = (number: number): number => unitFloat(times(number, 0x9e3779b9));

const STEP = 0x915f77f5;
export const LATTICE = [STEP, times(STEP, STEP), times(STEP, times(STEP, STEP))];

/** A uniform point in the cube from -1 to 1. */
export function cube(key: number): Vector {
  const bits = firstRound(key);
  return LATTICE.map((step) => Math.imul(bits, step) / 2 ** 31);
}

/** The keys that all markers share in one second: those of control points `second - 2` to `second + 2`. */
export function beatAt(seed: number, second: number): { markersKey: number; pointKeys: number[] } {
  const pointsKey = childKey(scramble(seed), 1);
  return {
    markersKey: childKey(scramble(seed), 0),
    pointKeys: [-2, -1, 0, 1, 2].map((offset) => childKey(pointsKey, second + offset)),
  };
}

export function markerKey(seed: number, index: number): number {
  return scramble(index ^ childKey(scramble(seed), 0));
}

/** A place on a strand, which markers stray from. */
interface StrandPlace {
  readonly position: Vector;
  /** From 0 at the leader to 1 at the tip of the tail. */
  readonly along: number;
  /** The keys of its segment's control points, and how far it is through that segment. */
  readonly pointKeys: number[];
  readonly phase: number;
}

/** `lag` is how late a marker runs within its family, from 0 to 1 second. */
export function onStrand(
  seed: number,
  flocks: number,
  family: number,
  lag: number,
  time: number,
): StrandPlace {
  const rank = Math.floor(family / flocks);
  const strand = Math.floor(rank / 2);
  const flockKey = childKey(childKey(scramble(seed), 2), family % flocks);
  const strandKey = childKey(flockKey, strand);

  const behind = (rank % 2) + 1.2 * unitFloat(strandKey) ** 3 + lag;
  const along = behind / 3.2;
  const turn = golden(strand % 13) + 0.08 * golden(strandKey) ** 9;
  const onSquare = [turn, turn + 0.25].map((share) => Math.abs(4 * (share % 1) - 2) - 1);
  const [u, v] = onSquare.map((value) => value / Math.hypot(...onSquare));
  const flare = 0.24 * along * (1.6 - 0.6 * along);

  const fraction = (time % 1) - unitFloat(flockKey) - behind;
  const pointKeys = beatAt(seed, Math.floor(time) + Math.floor(fraction)).pointKeys.slice(1);
  const points = pointKeys.map((pointKey) => {
    const key = flockKey + pointKey;
    const inside = cube(key);
    const toRim = 1 / Math.sqrt(inside[0] ** 2 + inside[1] ** 2 + inside[2] ** 2 + 0.12);
    const [a, b, c] = [cube(key + 0x3c6ef372), cube(key + 0xa54ff53a), cube(key + 0x510e527f)];
    return inside.map((value, axis) => {
      const leader = value * toRim * (axis === 0 ? 1.45 : 1);
      return leader + flare * (u * a[axis] + v * b[axis] + 1.4 * u * v * c[axis]);
    });
  });
  const phase = fraction - Math.floor(fraction);
  return { position: hermite(points, phase), along, pointKeys, phase };
}

/** How far a marker's control points are from its strand's, at most, on each axis. `stray` is from 0 to 1. */
export function dustRadius(along: number, stray: number): number {
  return 0.003 + 0.16 * along * (stray ** 12 + 0.6 * along ** 4 * stray);
}

/** A marker of a cloud that flies in flocks. */
export function flockingMarker(seed: number, flocks: number, index: number, time: number): Vector {
  const key = markerKey(seed, index);
  const { position, along, pointKeys, phase } = onStrand(seed, flocks, index % 4096, key / 2 ** 32, time);
  const radius = dustRadius(along, unitFloat(key << 20));
  const dust = pointKeys.map((pointKey) => cube(key + pointKey));
  return hermite(dust, phase).map((offset, axis) => position[axis] + radius * offset);
}

/** The cubic from p1 to p2 with the tangents (p2 - p0) / 2 and (p3 - p1) / 2. */
export function hermite([p0, p1, p2, p3]: Vector[], t: number): Vector {
  const [t2, t3] = [t * t, t * t * t];
  return [0, 1, 2].map(
    (axis) =>
      (2 * t3 - 3 * t2 + 1) * p1[axis] +
      ((t3 - 2 * t2 + t) * (p2[axis] - p0[axis])) / 2 +
      (3 * t2 - 2 * t3) * p2[axis] +
      ((t3 - t2) * (p3[axis] - p1[axis])) / 2,
  );
}

/** Where a point lands, in pixels from the top left, or undefined behind the near plane. */
export function project(
  matrix: ArrayLike<number>,
  [x, y, z]: Vector,
  width: number,
  height: number,
): Vector | undefined {
  const [cx, cy, cz, w] = [0, 1, 2, 3].map(
    (row) => matrix[row] * x + matrix[4 + row] * y + matrix[8 + row] * z + matrix[12 + row],
  );
  return cz < 0 || w <= 0 ? undefined : [((cx / w + 1) / 2) * width, ((1 - cy / w) / 2) * height];
}
