// Two Catmull-Rom segments, measured by s from the knot that they share: the first from -1 to 0, and the second
// from 0 to 1. In this form markers on either side of the knot use the same sums, with little to select.

// The spline's odd and even parts for the knot's neighbours, and then for the points beyond those. Times `scale`.
fn knotTerms(s: f32, scale: f32) -> vec4f {
  let scaled = s * scale;
  let outer = scaled * (abs(s) - s * s);
  return vec4f(scaled + outer, scaled * s + 2.0 * abs(outer), outer, abs(outer));
}

// Twice the weights of the point before the knot, the knot, the point after it, and the outer point on the side of s.
fn doubledWeights(s: f32, scale: f32) -> vec4f {
  let terms = knotTerms(s, scale);
  return vec4f(terms.y - terms.x, 2.0 * scale - 2.0 * terms.y + terms.w, terms.y + terms.x, -terms.w);
}

// Both segments through five points, for markers that share them.
struct Curve {
  knot: vec3f,
  coefficients: mat4x3f,
}

fn curveThrough(p: array<vec3f, 5>) -> Curve {
  return Curve(p[2], mat4x3f(
    0.5 * (p[3] - p[1]),
    0.5 * (p[3] + p[1]) - p[2],
    -0.25 * (p[4] - p[0]),
    -0.25 * (p[4] + p[0]) + 0.5 * p[2],
  ));
}

fn onCurve(curve: Curve, s: f32) -> vec3f {
  let terms = knotTerms(s, 1.0);
  let c = curve.coefficients;
  return curve.knot + c[0] * terms.x + c[1] * terms.y + c[2] * terms.z + c[3] * terms.w;
}
