import { type Path, type Point, RADIANS } from '../../index.ts';
import { circuit } from '../circuit.ts';
import { randomSequence } from '../hash.ts';

/** Points every `step` degrees round a level centre, from +X toward +Z, sinking or climbing evenly. */
function turn(
  [x, z]: number[],
  radius: number,
  [from, to]: number[],
  [high, low]: number[],
  step = 30,
): Point[] {
  const steps = Math.round(Math.abs(to - from) / step);
  return Array.from({ length: steps + 1 }, (_, i) => {
    const angle = (from + ((to - from) * i) / steps) * RADIANS;
    return [x + radius * Math.cos(angle), high + ((low - high) * i) / steps, z + radius * Math.sin(angle)];
  });
}

/** A teardrop toward -X, tightest at the top where the car is slowest. It sidesteps to miss itself. */
function loop([x, y, z]: Point, sidestep: number): Point[] {
  const points: Point[] = [];
  for (let degrees = 0; degrees <= 360; degrees++) {
    if (degrees % 30 === 0)
      points.push([x, y, z + sidestep * (0.5 - 0.5 * Math.cos((degrees / 2) * RADIANS))]);
    const angle = (degrees + 0.5) * RADIANS;
    const stride = (8 + 12 * Math.cos(angle / 2) ** 4) * RADIANS;
    x -= stride * Math.cos(angle);
    y += stride * Math.sin(angle);
  }
  return points;
}

export function showcase(): Path {
  const straight: Point[] = [
    [-62, 6, 0],
    [-48, 6, 0],
    [-34, 6, 0],
    [-20, 6, 0],
  ];
  const lift: Point[] = [
    [-7, 8, 0],
    [8, 15.5, 0],
    [26, 25.5, 0],
    [44, 35.5, 0],
    [59, 42.5, 0],
  ];
  const summit = turn([74, -17], 17, [90, -90], [45, 43.5], 45);
  const drop: Point[] = [
    [64, 40, -34],
    [56, 32, -34],
    [49, 21, -34],
    [40, 11.5, -34],
    [28, 6.3, -34],
    [14, 5, -34],
  ];
  const camelback: Point[] = [
    [-34, 6, -39],
    [-50, 12.5, -39],
    [-68, 19, -39],
    [-86, 14, -39],
  ];
  const sweep = turn([-106, -5], 34, [-90, -270], [8.5, 6]);
  const tunnel: Point[] = [
    [-86, 6, 29.5],
    [-66, 6, 28],
    [-46, 6.5, 28],
    [-24, 10.5, 29],
    [0, 18, 30],
  ];
  const helix = turn([26, 53], 23, [-90, 450], [21.5, 6.5], 22.5);
  const hops: Point[] = [
    [6, 7.5, 76],
    [-14, 11, 75],
    [-36, 7, 72],
    [-60, 9.5, 67],
  ];
  const home = turn([-82, 31], 31, [90, 270], [0, 0]).map(
    ([x, , z], i): Point => [x, [14, 16, 16.5, 16, 13, 8.8, 6.3][i], z],
  );
  return circuit([
    ...straight,
    ...lift,
    ...summit,
    ...drop,
    ...loop([0, 5, -34], -5),
    ...camelback,
    ...sweep,
    ...tunnel,
    ...helix,
    ...hops,
    ...home,
  ]);
}

const RANDOM_POINTS = 56;
/** The share of a random circuit that is its lift. */
const LIFT = 0.16;

/** A wavy ring, which cannot cross itself, with a lift and then hills that each fit the speed that is left. */
export function randomCircuit(seed: number): Path {
  const between = randomSequence(seed);
  const waves = [2, 3, 4].map((lobes) => ({
    lobes,
    size: between(0.3, 0.65) / lobes ** 1.7,
    phase: between(0, 2 * Math.PI),
  }));
  const [radius, top, direction] = [between(105, 125), between(28, 38), Math.sign(between(-1, 1))];
  const hills = Math.floor(between(3, 6));
  const peaks = [
    1,
    ...Array.from({ length: hills }, (_, hill) => between(0.6, 0.85) * (0.85 - (0.55 * hill) / hills)),
    0,
  ];

  const heightAt = (share: number): number => {
    if (share < LIFT) return Math.sin((share / LIFT) * (Math.PI / 2)) ** 2;
    const hill = ((share - LIFT) / (1 - LIFT)) * (hills + 0.5);
    return peaks[Math.round(hill)] * Math.cos(Math.PI * hill) ** 2;
  };
  const points = Array.from({ length: RANDOM_POINTS }, (_, i): Point => {
    const angle = (2 * Math.PI * i) / RANDOM_POINTS;
    const out =
      radius * waves.reduce((sum, { lobes, size, phase }) => sum + size * Math.cos(lobes * angle + phase), 1);
    return [out * Math.cos(angle), 6 + top * heightAt(i / RANDOM_POINTS), direction * out * Math.sin(angle)];
  });
  return circuit(points);
}
