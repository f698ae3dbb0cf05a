// Copies one band of a picture into its place in the whole.
struct Band {
  top: i32,
}

var<uniform> band: Band;
var source: texture_2d<f32>;

fn shade(position: vec2f) -> vec4f {
  return textureLoad(source, vec2i(position) - vec2i(0, band.top), 0);
}
