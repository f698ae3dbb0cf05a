// One step up the bloom's pyramid: the level below, blurred, and mixed with the `detail` of this one.

struct Up {
  // One pixel of the target, and one of the source, in texture coordinates.
  pixel: vec2f,
  spread: vec2f,
  // For each channel.
  detailShare: vec4f,
}

var<uniform> up: Up;
var source: texture_2d<f32>;
var detail: texture_2d<f32>;
var bilinear: sampler;

// The mean at `offset`, in texels, and at its three quarter turns.
fn fourTaps(uv: vec2f, offset: vec2f) -> vec4f {
  let one = offset * up.spread;
  let other = vec2f(-offset.y, offset.x) * up.spread;
  let sum = textureSampleLevel(source, bilinear, uv + one, 0.0)
    + textureSampleLevel(source, bilinear, uv - one, 0.0)
    + textureSampleLevel(source, bilinear, uv + other, 0.0)
    + textureSampleLevel(source, bilinear, uv - other, 0.0);
  return 0.25 * sum;
}

fn shade(position: vec2f) -> vec4f {
  let uv = position * up.pixel;
  // Four taps alone would make a square halo.
  let around = 0.3 * fourTaps(uv, vec2f(1.0)) + 0.5 * fourTaps(uv, vec2f(1.3, 0.0));
  let blurred = around + 0.2 * textureSampleLevel(source, bilinear, uv, 0.0);
  return mix(blurred, textureLoad(detail, vec2i(position), 0), up.detailShare);
}
