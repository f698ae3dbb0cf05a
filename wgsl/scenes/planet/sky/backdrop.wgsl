// For what is drawn before the ground, and lies behind everything.

fn pushedBack(clip: vec4f) -> vec4f {
  return vec4f(clip.xy, 0.999999 * clip.w, clip.w);
}
