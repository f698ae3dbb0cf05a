// Where a point of a cloud lands, and what it adds to the counters there.
import package::lib::hash::{goldenBits, unitFloat};
import package::lib::sphere::onCircle;

struct Cloud {
  // Like the camera's matrix, transposed. Its x and y give pixels, and its z is reversed: w at the near
  // plane, and 0 at the far one.
  rows: mat4x4f,
  // The same, for when the shutter opened.
  earlierRows: mat4x4f,
  width: f32,
  // The band of the picture that the counters cover now, and how many rows they have in all.
  top: f32,
  bottom: f32,
  height: f32,
  // The root of a marker's clearness is `x * w + y`, and the radius of its blur in pixels is `x / w + y`.
  haze: vec2f,
  blur: vec2f,
  // In seconds.
  shutter: f32,
  // What a whole marker adds to a counter.
  unit: f32,
  isInk: u32,
  // 1 to count markers, whatever their colours, and otherwise 0.
  countsHits: f32,
}

var<uniform> cloud: Cloud;

// The reversed depth of the solids, for the same rows as the counters.
// Compatibility mode cannot load from a depth texture, unless it is bound as a plain one.
@if(OCCLUDED && WEBGPU)
var depth: texture_multisampled_2d<f32>;

@if(OCCLUDED && !WEBGPU)
var depth: texture_2d<f32>;

@if(OCCLUDED)
fn solidDepth(pixel: vec2i) -> f32 {
  return textureLoad(depth, pixel, 0).r;
}

// The part of `cloud` that a loop over markers needs, loaded once before the loop.
struct CloudView {
  rows: mat4x4f,
  // The size of the band.
  size: vec2f,
  top: f32,
  haze: vec2f,
  unit: f32,
  countsHits: f32,
}

fn loadCloudView() -> CloudView {
  return CloudView(cloud.rows, vec2f(cloud.width, cloud.bottom - cloud.top), cloud.top, cloud.haze, cloud.unit, cloud.countsHits);
}

fn project(rows: mat4x4f, position: vec3f) -> vec4f {
  return vec4f(
    dot(rows[0].xyz, position) + rows[0].w,
    dot(rows[1].xyz, position) + rows[1].w,
    dot(rows[2].xyz, position) + rows[2].w,
    dot(rows[3].xyz, position) + rows[3].w,
  );
}

// One of `samples` points that cover the aperture evenly, in a sunflower's spiral. Its rim is a little
// brighter, as a real lens's is.
fn onAperture(key: u32, sample: u32, samples: u32) -> vec2f {
  let area = (f32(sample) + unitFloat(key << 16u)) / f32(samples);
  return onCircle(2.0 * unitFloat(key + goldenBits(sample)) - 1.0) * sqrt(area * (1.2 - 0.2 * area));
}

// Where a point is seen through one place on the aperture.
fn defocused(clip: vec4f, aperture: vec2f) -> vec4f {
  return vec4f(clip.xy + aperture * (cloud.blur.x + cloud.blur.y * clip.w), clip.zw);
}

// The share of a marker's light that gets through the haze.
fn clearness(haze: vec2f, w: f32) -> f32 {
  let root = saturate(haze.x * w + haze.y);
  return root * root;
}

struct Landing {
  // Whole numbers, counted from the top left of the counters. Meaningless unless `inView`.
  pixel: vec2f,
  inView: bool,
}

fn land(view: CloudView, clip: vec4f) -> Landing {
  let at = clip.xy * (1.0 / clip.w);
  let pixel = vec2f(floor(at.x), floor(at.y) - view.top);
  // As bits, negative numbers and NaNs are larger than any size, so one comparison tests both sides.
  let isInside = bitcast<vec2u>(pixel) < bitcast<vec2u>(view.size);
  // `&` makes no branches, as `&&` would.
  var inView = (clip.z >= 0.0) & (clip.z <= clip.w) & isInside.x & isInside.y;
  @if(OCCLUDED) inView = inView & (clip.z >= solidDepth(vec2i(select(vec2f(0.0), pixel, inView))) * clip.w);
  return Landing(pixel, inView);
}

// Light adds its colour. Ink adds 1 to a fourth counter, and roots to the others, which keeps dark colours exact.
fn shares(colour: vec3f) -> vec4f {
  return select(vec4f(colour, 0.0), vec4f(sqrt(colour), 1.0), cloud.isInk != 0u);
}

@if(WEBGPU)
var<storage, read_write> counters: array<atomic<u32>>;

// Floats from here up are whole numbers. Adding it leaves a number in the low bits, with no conversion to check.
const WHOLE = 0x1p23f;

// From a pixel's counters to those of the next pixel, and of the next row. To be worked out before a loop.
fn counterStrides(isInk: u32) -> vec2i {
  return ((3 + i32(isInk)) * vec2i(1, i32(cloud.width))) & vec2i(0xffffff);
}

// In integers, since floats cannot count a large screen's pixels. The masks here and on the strides let a GPU use
// its quick multiplication of 24 bits.
fn firstCounter(pixel: vec2f, strides: vec2i) -> i32 {
  let whole = bitcast<vec2i>(pixel + WHOLE) & vec2i(0xffff);
  return whole.y * strides.y + whole.x * strides.x;
}

@if(WEBGPU)
fn addToPixel(red: i32, amounts: vec4u) {
  atomicAdd(&counters[red], amounts.r);
  atomicAdd(&counters[red + 1], amounts.g);
  atomicAdd(&counters[red + 2], amounts.b);
  if amounts.a > 0u {
    atomicAdd(&counters[red + 3], amounts.a);
  }
}

// From the counters' pixels to clip space, for a target that is `planes` times as high.
@if(!WEBGPU)
fn onTarget(pixel: vec2f, planes: f32) -> vec2f {
  return pixel / vec2f(cloud.width, cloud.height * planes) * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0);
}
