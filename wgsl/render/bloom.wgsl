// One step down or up the bloom's pyramid.

struct Bloom {
  // One pixel of the target, and one of the source, in texture coordinates.
  pixel: vec2f,
  spread: vec2f,
  // The share that comes from `detail`: none on the way down.
  detailShare: f32,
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

fn shade(position: vec2f) -> vec4f {
  let uv = position * bloom.pixel;
  let corners = fourTaps(uv, vec2f(1.0));
  if bloom.detailShare == 0.0 {
    return min(corners, vec4f(BRIGHTEST_SOURCE));
  }
  // Four taps alone would make a square halo.
  let blurred = 0.3 * corners + 0.5 * fourTaps(uv, vec2f(1.3, 0.0)) + 0.2 * textureSampleLevel(source, bilinear, uv, 0.0);
  return mix(blurred, textureSampleLevel(detail, bilinear, uv, 0.0), bloom.detailShare);
}
