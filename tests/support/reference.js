// The swarm's maths in float64 and big integers, written from docs/swarm.md and not from the shaders.

const times = (a, b) => Number((BigInt(a) * BigInt(b)) % 2n ** 32n);
const wrap = (value) => ((value % 2 ** 32) + 2 ** 32) % 2 ** 32;
const xor = (a, b) => (a ^ b) >>> 0;
const fold = (bits, by) => xor(bits, bits >>> by);
const firstRound = (key) => fold(times(fold(key, 16), 0x21f0aaad), 15);
const scramble = (key) => fold(times(firstRound(key), 0x735a2d97), 15);
const childKey = (key, child) => scramble(xor(key, wrap(times(wrap(child), 0x9e3779b1) + 0x7f4a7c15)));

export const LATTICE = [1n, 2n, 3n].map((power) => Number(0x915f77f5n ** power % 2n ** 32n));

/** The keys that all markers share in one second: those of control points `second - 2` to `second + 2`. */
export function beatAt(seed, second) {
  const pointsKey = childKey(scramble(seed), 1);
  return {
    markersKey: childKey(scramble(seed), 0),
    pointKeys: [-2, -1, 0, 1, 2].map((offset) => childKey(pointsKey, second + offset)),
  };
}

/** An independent marker of a cloud. */
export function independentMarker(seed, index, time) {
  const key = scramble(xor(index, beatAt(seed, 0).markersKey));
  const fraction = (time % 1) - key / 2 ** 32;
  const segment = Math.floor(time) + Math.floor(fraction);
  const points = beatAt(seed, segment)
    .pointKeys.slice(1)
    .map((pointKey) => cube(pointKey + key));
  const phase = fraction - Math.floor(fraction);
  return { points, phase, position: hermite(points, phase) };
}

const unitFloat = (bits) => Math.floor(bits / 256) / 2 ** 24;
const golden = (number) => unitFloat(times(number, 0x9e3779b9));
const cube = (key) => LATTICE.map((step) => (times(firstRound(wrap(key)), step) | 0) / 2 ** 31);

/** A marker of a cloud that flies in flocks. */
export function flockingMarker(seed, flocks, index, time) {
  const markerKey = scramble(xor(index, beatAt(seed, 0).markersKey));
  const family = index % 4096;
  const rank = Math.floor(family / flocks);
  const strand = Math.floor(rank / 2);
  const flockKey = childKey(childKey(scramble(seed), 2), family % flocks);
  const strandKey = childKey(flockKey, strand);

  const behind = (rank % 2) + 1.2 * unitFloat(strandKey) ** 3 + markerKey / 2 ** 32;
  const along = behind / 3.2;
  const turn = golden(strand % 13) + 0.08 * golden(strandKey) ** 9;
  const [u, v] = unit([turn, turn + 0.25].map((share) => Math.abs(4 * (share % 1) - 2) - 1));
  const stray = unitFloat(times(markerKey, 2 ** 20));
  const dust = 0.003 + 0.16 * along * (stray ** 12 + 0.6 * along ** 4 * stray);

  const fraction = (time % 1) - unitFloat(flockKey) - behind;
  const points = beatAt(seed, Math.floor(time) + Math.floor(fraction))
    .pointKeys.slice(1)
    .map((pointKey) => {
      const key = flockKey + pointKey;
      const inside = cube(key);
      const leader = inside.map(
        (value, axis) => (value * (axis ? 1 : 1.45)) / Math.sqrt(dot(inside, inside) + 0.12),
      );
      const [a, b, c] = [0x3c6ef372, 0xa54ff53a, 0x510e527f].map((shift) => cube(key + shift));
      const offset = plus(plus(scaled(a, u), b, v), c, 1.4 * u * v);
      return plus(plus(leader, offset, 0.24 * along * (1.6 - 0.6 * along)), cube(markerKey + pointKey), dust);
    });
  return hermite(points, fraction - Math.floor(fraction));
}

/** The cubic from p1 to p2 with the tangents (p2 - p0) / 2 and (p3 - p1) / 2. */
export function hermite([p0, p1, p2, p3], t) {
  return [0, 1, 2].map(
    (axis) =>
      (2 * t ** 3 - 3 * t ** 2 + 1) * p1[axis] +
      ((t ** 3 - 2 * t ** 2 + t) * (p2[axis] - p0[axis])) / 2 +
      (3 * t ** 2 - 2 * t ** 3) * p2[axis] +
      ((t ** 3 - t ** 2) * (p3[axis] - p1[axis])) / 2,
  );
}

export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a, b) => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
export const scaled = (a, factor) => a.map((value) => value * factor);
export const plus = (a, b, factor = 1) => a.map((value, axis) => value + factor * b[axis]);
export const unit = (a) => scaled(a, 1 / Math.hypot(...a));

export function slerp(a, b, t) {
  const angle = Math.acos(Math.min(Math.max(dot(a, b), -1), 1));
  if (angle < 1e-7) return a;
  return plus(
    scaled(a, Math.sin(angle * (1 - t)) / Math.sin(angle)),
    b,
    Math.sin(angle * t) / Math.sin(angle),
  );
}

/** De Casteljau's algorithm with slerp. */
export function sphericalSpline(points, t) {
  const [p0, p1, p2, p3] = points.map(unit);
  let tier = [
    p1,
    unit(plus(plus(p1, p0, -1 / 6), p2, 1 / 6)),
    unit(plus(plus(p2, p1, 1 / 6), p3, -1 / 6)),
    p2,
  ];
  while (tier.length > 1) tier = tier.slice(1).map((next, i) => slerp(tier[i], next, t));
  return tier[0];
}

/** Where a point lands, in pixels from the top left, or undefined behind the near plane. */
export function project(matrix, [x, y, z], width, height) {
  const [cx, cy, cz, w] = [0, 1, 2, 3].map(
    (row) => matrix[row] * x + matrix[4 + row] * y + matrix[8 + row] * z + matrix[12 + row],
  );
  return cz < 0 || w <= 0 ? undefined : [((cx / w + 1) / 2) * width, ((1 - cy / w) / 2) * height];
}

/** Splits a flat array into arrays of `size`. */
export function chunks(values, size) {
  return Array.from({ length: values.length / size }, (_, i) => [...values.slice(i * size, (i + 1) * size)]);
}

export function distance(a, b) {
  return Math.hypot(...a.map((value, axis) => value - b[axis]));
}
