// Part 0 is a random point, 1 another at `gap` from it or from its opposite, and 2 the slerp between them.
// Part 3 is on a spline that goes to and fro between them.
import package::lib::hash::scramble;
import package::lib::sphere::{onSphere, slerp, sphericalSpline};

struct Trial {
  side: f32,
  gap: f32,
  t: f32,
}

var<uniform> trial: Trial;

fn record(index: u32, part: u32) -> vec4f {
  var a = onSphere(scramble(index));
  if index < 3u {
    a = vec3f(vec3u(index) == vec3u(0u, 1u, 2u));
  }
  var b = trial.side * a;
  if trial.gap > 0.0 {
    b = normalize(b + trial.gap * onSphere(scramble(~index)));
  }
  var parts = array(a, b, slerp(a, b, trial.t), sphericalSpline(mat4x3f(b, a, b, a), trial.t));
  return vec4f(parts[part], 0.0);
}
