// Midge's independent markers in three.js's shading language, with the same hash and the same short cuts.
import { Fn, float, int, inverseSqrt, select, uint, uniform, vec3 } from 'three/tsl';
import { toFixedPoint } from '../../src/model/time.ts';
import { beatAt, LATTICE } from '../support/reference.js';

const xorShift = (bits, by) => bits.bitXor(bits.shiftRight(uint(by))).toVar();
const firstRound = (key) => xorShift(xorShift(key.toVar(), 16).mul(uint(0x21f0aaad)).toVar(), 15);
const coordinate = (bits, axis) => float(int(bits.mul(uint(LATTICE[axis]))));

/** `blend` takes the hashes of the four control points, and t. All that markers share comes as uniforms. */
function spline(seed, blend) {
  const [markersKey, ticks, ...pointKeys] = Array.from({ length: 7 }, () => uniform(0, 'uint'));
  const positionOf = Fn(([index]) => {
    const key = xorShift(firstRound(index.bitXor(markersKey)).mul(uint(0x735a2d97)).toVar(), 15);
    const isBehind = ticks.lessThan(key).toVar();
    const t = float(int(ticks.sub(key).shiftRight(uint(8)))).mul(2 ** -24);
    const hashes = [0, 1, 2, 3].map((i) =>
      firstRound(select(isBehind, pointKeys[i], pointKeys[i + 1]).add(key)),
    );
    return blend(hashes, t.toVar());
  });
  const seek = (time) => {
    const beat = beatAt(seed, toFixedPoint(time).seconds);
    markersKey.value = beat.markersKey;
    ticks.value = toFixedPoint(time).ticks;
    for (const [i, key] of pointKeys.entries()) key.value = beat.pointKeys[i];
  };
  return { positionOf, seek };
}

export function cubeSpline(seed) {
  return spline(seed, (hashes, t) => {
    const bulge = t.oneMinus().mul(t).mul(-0.5).toVar();
    const [before, after] = [bulge.mul(t.oneMinus()).toVar(), bulge.mul(t).toVar()];
    const ease = t.mul(t).mul(t.mul(-2).add(3)).toVar();
    return [before, ease.oneMinus().sub(after), ease.sub(before), after]
      .map((weight, i) => vec3(...[0, 1, 2].map((axis) => coordinate(hashes[i], axis))).mul(weight))
      .reduce((sum, term) => sum.add(term))
      .mul(2 ** -31);
  });
}

const polynomial = (terms) => (x) => terms.reduceRight((sum, term) => float(sum).mul(x).add(term)).toVar();
const angleOverSine = polynomial([
  1.57079558, -0.999903565, 0.78329788, -0.648626993, 0.509054596, -0.323932017, 0.135951283, -0.0266371514,
]);
const cosine = polynomial([0.999999953, -0.499999048, 0.0416635728, -0.00138536268, 0.0000231523526]);
const sinc = polynomial([0.999999996, -0.166666579, 0.00833305014, -0.000198090149, 0.00000260510175]);

function onSphere(bits) {
  const z = coordinate(bits, 0)
    .mul(2 ** -31)
    .toVar();
  const x = coordinate(bits, 1)
    .mul(Math.PI * 2 ** -32)
    .toVar();
  const x2 = x.mul(x).toVar();
  const [c, s] = [cosine(x2), sinc(x2).mul(x).toVar()];
  const ring = z.mul(z).oneMinus().sqrt().toVar();
  return vec3(c.mul(c).sub(s.mul(s)).mul(ring), c.mul(s).mul(2).mul(ring), z).toVar();
}

/** Without Midge's guard for opposite points. */
function slerp(a, b, t) {
  const [chord, middle] = [b.sub(a).mul(0.5).toVar(), a.add(b).mul(0.5).toVar()];
  const cosine2 = middle.dot(middle).toVar();
  const toUnit = inverseSqrt(cosine2).toVar();
  const stretch = t
    .mul(2)
    .sub(1)
    .mul(angleOverSine(cosine2.mul(toUnit).toVar()))
    .toVar();
  const turn2 = stretch.mul(stretch).mul(cosine2.oneMinus()).toVar();
  return middle
    .mul(toUnit.mul(cosine(turn2)))
    .add(chord.mul(stretch.mul(sinc(turn2))))
    .toVar();
}

function sineRatio(versine, t) {
  const t2 = t.mul(t).toVar();
  const term = (before, n) =>
    before
      .mul(
        t2
          .negate()
          .add(n * n)
          .mul(1 / (n * (2 * n + 1))),
      )
      .toVar();
  const first = term(t, 1);
  const second = term(first, 2);
  return term(second, 3).mul(versine).add(second).mul(versine).add(first).mul(versine).add(t);
}

function shortSlerp(a, b, t) {
  const versine = a.dot(b).oneMinus().toVar();
  return a
    .mul(sineRatio(versine, t.oneMinus().toVar()))
    .add(b.mul(sineRatio(versine, t)))
    .toVar();
}

export function orbitSpline(seed, radius) {
  return spline(seed, (hashes, t) => {
    const [p0, p1, p2, p3] = hashes.map(onSphere);
    const handle = (at, from, to) => at.add(to.sub(from).div(6)).normalize().toVar();
    const [q1, q2] = [handle(p1, p0, p2), handle(p2, p3, p1)];
    const [a, b, c] = [shortSlerp(p1, q1, t), slerp(q1, q2, t), shortSlerp(q2, p2, t)];
    return slerp(slerp(a, b, t), slerp(b, c, t), t).mul(radius);
  });
}
