// One step down the bloom's pyramid. Each pixel is the mean of the source over twice its own width, weighted by
// area. So every texel counts alike whatever the two sizes, and a marker's halo does not flicker as it moves.
// Alpha is 1 in and round the texels that have markers.

struct Down {
  // Texels of the source to a pixel of the target: at most 2.5.
  scale: vec2f,
}

var<uniform> down: Down;
var source: texture_2d<f32>;
var bilinear: sampler;

// So that one very dense pixel cannot flood the picture.
const BRIGHTEST_SOURCE = 200.0;

// Three bilinear taps along one axis, each of which takes two texels.
struct Taps {
  places: vec3f,
  weights: vec3f,
}

// How much of each of three texels lies between `start` and `end`.
fn overlaps(texels: vec3f, start: f32, end: f32) -> vec3f {
  return saturate(end - texels) - saturate(start - texels);
}

fn tapsFor(pixel: f32, scale: f32, texels: f32) -> Taps {
  let start = (pixel - 1.0) * scale;
  let end = (pixel + 1.0) * scale;
  let firsts = floor(start) + vec3f(0.0, 2.0, 4.0);
  let ofSeconds = overlaps(firsts + 1.0, start, end);
  let ofPairs = overlaps(firsts, start, end) + ofSeconds;
  return Taps((firsts + 0.5 + ofSeconds / max(ofPairs, vec3f(1e-6))) / texels, ofPairs / (end - start));
}

fn rowMean(across: Taps, y: f32) -> vec4f {
  return across.weights.x * textureSampleLevel(source, bilinear, vec2f(across.places.x, y), 0.0)
    + across.weights.y * textureSampleLevel(source, bilinear, vec2f(across.places.y, y), 0.0)
    + across.weights.z * textureSampleLevel(source, bilinear, vec2f(across.places.z, y), 0.0);
}

fn shade(position: vec2f) -> vec4f {
  let size = vec2f(textureDimensions(source));
  let across = tapsFor(position.x, down.scale.x, size.x);
  let rows = tapsFor(position.y, down.scale.y, size.y);
  let mean = rows.weights.x * rowMean(across, rows.places.x)
    + rows.weights.y * rowMean(across, rows.places.y)
    + rows.weights.z * rowMean(across, rows.places.z);
  return vec4f(min(mean.rgb, vec3f(BRIGHTEST_SOURCE)), f32(mean.a > 0.0));
}
