// A Catmull-Rom segment runs from p1 to p2, with the tangents (p2 - p0) / 2 and (p3 - p1) / 2.
// Its control points are the columns of a matrix, so that a point on it is `points * weights`.
alias ControlPoints = mat4x3f;

fn catmullRomWeights(t: f32) -> vec4f {
  let s = 1.0 - t;
  let bulge = -0.5 * s * t;
  let before = bulge * s;
  let after = bulge * t;
  let ease = t * t * (3.0 - 2.0 * t);
  return vec4f(before, 1.0 - ease - after, ease - before, after);
}

fn catmullRom(points: ControlPoints, t: f32) -> vec3f {
  return points * catmullRomWeights(t);
}
