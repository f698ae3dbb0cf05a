// Adds nothing, at a depth of 0.
fn shade(position: vec2f) -> vec4f {
  return vec4f(0.0);
}
