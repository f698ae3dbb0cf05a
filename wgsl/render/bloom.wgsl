// One step down or up the bloom's pyramid.

struct Bloom {
  // One pixel of the target, and the distance to the four taps, in texture coordinates.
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

fn shade(position: vec2f) -> vec4f {
  let uv = position * bloom.pixel;
  let across = vec2f(bloom.spread.x, -bloom.spread.y);
  let sum = textureSampleLevel(source, bilinear, uv + bloom.spread, 0.0)
    + textureSampleLevel(source, bilinear, uv - bloom.spread, 0.0)
    + textureSampleLevel(source, bilinear, uv + across, 0.0)
    + textureSampleLevel(source, bilinear, uv - across, 0.0);
  let blurred = min(0.25 * sum, vec4f(BRIGHTEST_SOURCE));
  if bloom.detailShare == 0.0 {
    return blurred;
  }
  return mix(blurred, textureSampleLevel(detail, bilinear, uv, 0.0), bloom.detailShare);
}
