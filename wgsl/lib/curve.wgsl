// The four control points of a cubic Bézier curve. It runs from the first to the last.
alias Bezier = mat4x3f;

// What the verb `curves` draws.
struct Curve {
  points: Bezier,
  // A linear colour, and a brightness from 0 to 1. A curve with none at either end is left out.
  startPaint: vec4f,
  endPaint: vec4f,
  // Whether it shows as a dot where it is shorter than one.
  isDot: bool,
}

fn bezierWeights(t: f32) -> vec4f {
  let s = 1.0 - t;
  return vec4f(s * s * s, 3.0 * s * s * t, 3.0 * s * t * t, t * t * t);
}

// The weights of de Casteljau's steps, when the first two are taken at `a` and the third at `b`.
fn blossomWeights(a: f32, b: f32) -> vec4f {
  let square = vec3f((1.0 - a) * (1.0 - a), 2.0 * a * (1.0 - a), a * a);
  return vec4f(square, 0.0) * (1.0 - b) + vec4f(0.0, square) * b;
}

// The part of a curve between two of its parameters.
fn bezierBetween(points: Bezier, start: f32, end: f32) -> Bezier {
  return points * mat4x4f(bezierWeights(start), blossomWeights(start, end), blossomWeights(end, start), bezierWeights(end));
}
