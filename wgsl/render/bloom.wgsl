// One step down or UP the bloom's pyramid. Alpha is over 0 in and round the texels that have markers.

struct Bloom {
  // One pixel of the target, and one of the source, in texture coordinates.
  pixel: vec2f,
  spread: vec2f,
  // The share of each channel that comes from `detail`, which has the target's size.
  detailShare: vec4f,
}

var<uniform> bloom: Bloom;
var source: texture_2d<f32>;
var detail: texture_2d<f32>;
var bilinear: sampler;

// So that one very dense pixel cannot flood the picture.
const BRIGHTEST_SOURCE = 200.0;

// The mean at `offset`, in texels, and at its three quarter turns.
fn fourTaps(uv: vec2f, offset: vec2f) -> vec4f {
  let one = offset * bloom.spread;
  let other = vec2f(-offset.y, offset.x) * bloom.spread;
  let sum = textureSampleLevel(source, bilinear, uv + one, 0.0)
    + textureSampleLevel(source, bilinear, uv - one, 0.0)
    + textureSampleLevel(source, bilinear, uv + other, 0.0)
    + textureSampleLevel(source, bilinear, uv - other, 0.0);
  return 0.25 * sum;
}

@if(!UP)
fn shade(position: vec2f) -> vec4f {
  let mean = fourTaps(position * bloom.pixel, vec2f(1.0));
  return vec4f(min(mean.rgb, vec3f(BRIGHTEST_SOURCE)), f32(mean.a > 0.0));
}

@if(UP)
fn shade(position: vec2f) -> vec4f {
  let uv = position * bloom.pixel;
  // Four taps alone would make a square halo.
  let around = 0.3 * fourTaps(uv, vec2f(1.0)) + 0.5 * fourTaps(uv, vec2f(1.3, 0.0));
  let blurred = around + 0.2 * textureSampleLevel(source, bilinear, uv, 0.0);
  return mix(blurred, textureLoad(detail, vec2i(position), 0), bloom.detailShare);
}
