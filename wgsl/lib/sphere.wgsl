// Points and splines on the unit sphere. The GPU's own sine is good only to 2^-11, so polynomials
// fitted at Chebyshev nodes stand in for it.
import package::lib::hash::{CUBE_SCALE, cubeBits};
import package::lib::spline::{ControlPoints, Pyramid, Shares, casteljauShares};

// cos(x) and sin(x) / x from x², for |x| up to π/2, within 1e-7.
fn cosAndSinc(x2: f32) -> vec2f {
  var sum = vec2f(0.0000231523526, 0.00000260510175);
  sum = sum * x2 + vec2f(-0.00138536268, -0.000198090149);
  sum = sum * x2 + vec2f(0.0416635728, 0.00833305014);
  sum = sum * x2 + vec2f(-0.499999048, -0.166666579);
  return sum * x2 + vec2f(0.999999953, 0.999999996);
}

// acos(c) / sqrt(1 - c²) for c in [0, 1], within 2e-6.
fn angleOverSine(c: f32) -> f32 {
  var sum = -0.0266371514;
  sum = sum * c + 0.135951283;
  sum = sum * c - 0.323932017;
  sum = sum * c + 0.509054596;
  sum = sum * c - 0.648626993;
  sum = sum * c + 0.78329788;
  sum = sum * c - 0.999903565;
  return sum * c + 1.57079558;
}

// The cosine and sine of an angle in [-1, 1] half turns.
fn onCircle(halfTurns: f32) -> vec2f {
  let x = halfTurns * 1.57079633;
  let half = cosAndSinc(x * x) * vec2f(1.0, x);
  return vec2f(half.x * half.x - half.y * half.y, 2.0 * half.x * half.y);
}

// A point by its share of the way round the Z axis, and from the pole at -Z to that at +Z. A grid of
// these faces outward.
fn onGlobe(shares: vec2f) -> vec3f {
  let latitude = onCircle(shares.y - 0.5);
  return vec3f(onCircle(2.0 * shares.x - 1.0) * latitude.x, latitude.y);
}

// Uniform on the sphere, by Archimedes' theorem: a uniform z and a uniform angle round it.
fn onSphere(key: u32) -> vec3f {
  let random = cubeBits(key).xy * CUBE_SCALE;
  let z = random.x;
  return vec3f(onCircle(random.y) * sqrt(max((1.0 - z) * (1.0 + z), 0.0)), z);
}

// The point at t on the arc from `middle - halfChord` to `middle + halfChord`.
fn onArc(middle: vec3f, halfChord: vec3f, t: f32) -> vec3f {
  // Of half the arc's angle, and never zero. Written out, each term is one multiply-add.
  let cosine2 = 1e-30 + middle.x * middle.x + middle.y * middle.y + middle.z * middle.z;
  let toUnit = inverseSqrt(cosine2);
  let stretch = (2.0 * t - 1.0) * angleOverSine(cosine2 * toUnit);
  let turn = cosAndSinc(stretch * stretch * (1.0 - cosine2));
  return middle * (toUnit * turn.x) + halfChord * (stretch * turn.y);
}

// (a sin(s(1 - t)) + b sin(st)) / sin s, with s = acos(a·b), measured from the middle of the arc. In that
// form nothing is divided by sin s, so equal and opposite points are no special cases.
fn slerp(a: vec3f, b: vec3f, t: f32) -> vec3f {
  let halfChord = 0.5 * (b - a);
  let rough = 0.5 * (a + b);
  // Between opposite points the middle is all rounding error. Keep it square to the chord, and never zero.
  let tiny = 1e-9 * halfChord;
  let aside = select(vec3f(-tiny.y, tiny.x, 0.0), vec3f(0.0, -tiny.z, tiny.y), abs(tiny.x) < abs(tiny.z));
  return onArc(rough - halfChord * dot(rough, halfChord) + aside, halfChord, t);
}

// Slerp for points that are opposite only when t is 0 or 1, if ever.
fn unguardedSlerp(a: vec3f, b: vec3f, t: f32) -> vec3f {
  let halfChord = 0.5 * (b - a);
  return onArc(a + halfChord, halfChord, t);
}

// sin(st) / sin s, as a series in the versine, 1 - cos s. Within 2e-7 for s up to 20°.
fn sineRatio(versine: f32, t: f32) -> f32 {
  let first = t * (1.0 / 3.0 - t * t * (1.0 / 3.0));
  let second = first * (4.0 / 10.0 - t * t * (1.0 / 10.0));
  let third = second * (9.0 / 21.0 - t * t * (1.0 / 21.0));
  return t + versine * (first + versine * (second + versine * third));
}

// Slerp for points within 20° of each other.
fn shortSlerp(a: vec3f, b: vec3f, t: f32) -> vec3f {
  let versine = 1.0 - a.x * b.x - a.y * b.y - a.z * b.z;
  return a * sineRatio(versine, 1.0 - t) + b * sineRatio(versine, t);
}

// The Bézier points q0 to q3 of a Catmull-Rom segment, on the sphere.
fn bezierPoints(p: ControlPoints) -> ControlPoints {
  return ControlPoints(p[1], normalize(p[1] + (p[2] - p[0]) * (1.0 / 6.0)), normalize(p[2] + (p[1] - p[3]) * (1.0 / 6.0)), p[2]);
}

// A `pyramid` with slerp in place of straight lines, for shares from 0 to 1.
fn sphericalPyramid(points: ControlPoints, shares: Shares) -> Pyramid {
  let a = slerp(points[0], points[1], shares.first.x);
  let b = slerp(points[1], points[2], shares.first.y);
  let c = slerp(points[2], points[3], shares.first.z);
  let d = slerp(a, b, shares.second.x);
  let e = slerp(b, c, shares.second.y);
  return Pyramid(a, b, c, d, e, normalize(slerp(d, e, shares.third)));
}

// Every point of de Casteljau's algorithm on the sphere.
fn casteljau(q: ControlPoints, t: f32) -> Pyramid {
  return sphericalPyramid(q, casteljauShares(t));
}

// The last point of `casteljau`, found more quickly. The first and last arcs are under 20°, so only the one from
// q1 to q2 can have opposite ends while t is between 0 and 1.
fn sphericalSpline(points: ControlPoints, t: f32) -> vec3f {
  let q = bezierPoints(points);
  let a = shortSlerp(q[0], q[1], t);
  let c = shortSlerp(q[2], q[3], t);
  let b = slerp(q[1], q[2], t);
  let point = unguardedSlerp(unguardedSlerp(a, b, t), unguardedSlerp(b, c, t), t);
  // It is so nearly a unit vector that one step of Newton's method normalises it.
  return point * (1.5 - 0.5 * dot(point, point));
}
