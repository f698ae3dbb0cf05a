import fc from 'fast-check';

const hundredths = (min, max) =>
  fc.integer({ min: Math.round(100 * min), max: 100 * max }).map((value) => value / 100);
const exponent = fc.oneof(fc.constantFrom(0.1, 1, 2, 4), hundredths(0.1, 4));
const radius = fc.oneof(fc.constant(1), hundredths(0.1, 5));

export const anyShape = fc.record({
  e1: exponent,
  e2: exponent,
  rx: radius,
  ry: radius,
  rz: radius,
  hole: fc.oneof(fc.constantFrom(0, 1, 10), hundredths(0, 10)),
});

export const signedPower = (value, power) => Math.sign(value) * Math.abs(value) ** power;

export function pointAt({ e1, e2, rx, ry, rz, hole }, u, v) {
  const ring = hole + signedPower(Math.cos(u), e1);
  return [
    rx * ring * signedPower(Math.cos(v), e2),
    ry * ring * signedPower(Math.sin(v), e2),
    rz * signedPower(Math.sin(u), e1),
  ];
}

export const norm = (a, b, e) => (Math.abs(a) ** (2 / e) + Math.abs(b) ** (2 / e)) ** (e / 2);

/** Under 1 inside the toroid, and over 1 outside. */
export function depthOf({ e1, e2, rx, ry, rz, hole }, [x, y, z]) {
  return norm(norm(x / rx, y / ry, e2) - hole, z / rz, e1);
}
