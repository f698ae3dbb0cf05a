// One step up the bloom's pyramid: the level below, blurred, and mixed with the `detail` of this one.

struct Up {
  // One pixel of the target, and one of the source, in texture coordinates.
  pixel: vec2f,
  spread: vec2f,
}

// Alpha comes from the detail alone. That reaches two texels past any marker, which is further than its spot.
const DETAIL_SHARE = vec4f(0.45, 0.45, 0.45, 1.0);

var<uniform> up: Up;
var source: texture_2d<f32>;
var detail: texture_2d<f32>;
var bilinear: sampler;

// The mean at `offset`, in steps of `texel`, and at its three quarter turns.
fn fourTaps(level: texture_2d<f32>, uv: vec2f, offset: vec2f, texel: vec2f) -> vec4f {
  let one = offset * texel;
  let other = vec2f(-offset.y, offset.x) * texel;
  let sum = textureSampleLevel(level, bilinear, uv + one, 0.0)
    + textureSampleLevel(level, bilinear, uv - one, 0.0)
    + textureSampleLevel(level, bilinear, uv + other, 0.0)
    + textureSampleLevel(level, bilinear, uv - other, 0.0);
  return 0.25 * sum;
}

// With fewer taps, of either level, a marker's halo would be square.
fn shade(position: vec2f) -> vec4f {
  let uv = position * up.pixel;
  let around = 0.3 * fourTaps(source, uv, vec2f(1.0), up.spread) + 0.5 * fourTaps(source, uv, vec2f(1.3, 0.0), up.spread);
  let blurred = around + 0.2 * textureSampleLevel(source, bilinear, uv, 0.0);
  return mix(blurred, fourTaps(detail, uv, vec2f(0.5), up.pixel), DETAIL_SHARE);
}
