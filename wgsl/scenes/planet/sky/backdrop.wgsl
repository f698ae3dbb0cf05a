// For what is drawn before the ground, and lies behind everything.

fn pushedBack(clip: vec4f) -> vec4f {
  return vec4f(clip.xy, 0.999999 * clip.w, clip.w);
}

// Less than one step of a byte either way, which breaks up the bands of a smooth glow.
fn dither(pixel: vec2f) -> f32 {
  return (fract(dot(floor(pixel), vec2f(0.7548777, 0.5698403))) - 0.5) / 255.0;
}
