// A mistake: tables hold integers.
var points: texture_2d<f32>;

fn record(index: u32, part: u32) -> vec4f {
  return textureLoad(points, vec2u(index, 0u), 0);
}
