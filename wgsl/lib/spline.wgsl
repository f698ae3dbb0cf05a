// A Catmull-Rom segment runs from p1 to p2, with the tangents (p2 - p0) / 2 and (p3 - p1) / 2.
// Its control points are the columns of a matrix, so that a point on it is `points * weights`.
alias ControlPoints = mat4x3f;

// The weights times `scale`, which costs nothing if it is a constant.
fn scaledWeights(t: f32, scale: f32) -> vec4f {
  let s = 1.0 - t;
  let bulge = -0.5 * scale * s * t;
  let before = bulge * s;
  let after = bulge * t;
  let ease = t * t * (3.0 * scale - 2.0 * scale * t);
  return vec4f(before, scale - ease - after, ease - before, after);
}

fn catmullRomWeights(t: f32) -> vec4f {
  return scaledWeights(t, 1.0);
}

fn catmullRom(points: ControlPoints, t: f32) -> vec3f {
  return points * catmullRomWeights(t);
}
