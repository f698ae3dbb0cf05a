// Where a marker lands, and what it adds to the three counters there.
import package::lib::frame::now;
import package::lib::hash::goldenFloat;
import package::lib::time::{Time, earlier};

// The markers of one dispatch or draw.
struct Batch {
  first: u32,
  count: u32,
  // Each marker is drawn this often: once now, the rest along its trail.
  echoes: u32,
  // What a whole marker adds to a pixel.
  unit: u32,
  // On WebGPU, the markers for each invocation.
  run: u32,
}

struct Cloud {
  // The rows of a matrix like the camera's, whose x and y give pixels, and whose z is reversed: w at the
  // near plane, and 0 at the far one.
  x: vec4f,
  y: vec4f,
  z: vec4f,
  w: vec4f,
  width: f32,
  // The band of the picture that the counters cover now, and how many rows they have in all.
  top: f32,
  bottom: f32,
  rows: f32,
  trail: f32,
  // The share of a whole marker that the newest echo adds.
  echoWeight: f32,
}

var<uniform> batch: Batch;
var<uniform> cloud: Cloud;

// The reversed depth of the solids, for the same rows as the counters.
@if(OCCLUDED && WEBGPU)
var depth: texture_depth_multisampled_2d;

@if(OCCLUDED && !WEBGPU)
var depth: texture_2d<f32>;

// The uniforms that a loop over markers needs, loaded once.
struct Lens {
  x: vec4f,
  y: vec4f,
  z: vec4f,
  w: vec4f,
  width: f32,
  top: f32,
  bottom: f32,
  firstRow: i32,
}

fn loadLens() -> Lens {
  return Lens(cloud.x, cloud.y, cloud.z, cloud.w, cloud.width, cloud.top, cloud.bottom, i32(cloud.top));
}

struct Landing {
  // Counted from the top left of the counters. Meaningless unless `inView`.
  pixel: vec2i,
  inView: bool,
}

fn land(lens: Lens, position: vec3f) -> Landing {
  let z = dot(lens.z.xyz, position) + lens.z.w;
  let w = dot(lens.w.xyz, position) + lens.w.w;
  let at = vec2f(dot(lens.x.xyz, position) + lens.x.w, dot(lens.y.xyz, position) + lens.y.w) * (1.0 / w);
  // As bits, negative numbers and NaNs are larger than any width, so one comparison tests both sides.
  let isInRow = bitcast<u32>(at.x) < bitcast<u32>(lens.width);
  // `&` makes no branches, as `&&` would.
  var inView = (z >= 0.0) & (z <= w) & isInRow & (at.y >= lens.top) & (at.y < lens.bottom);
  let pixel = vec2i(at) - vec2i(0, lens.firstRow);
  @if(OCCLUDED) {
    let texel = select(vec2i(0), pixel, inView);
    @if(WEBGPU) let solid = textureLoad(depth, texel, 0);
    @if(!WEBGPU) let solid = textureLoad(depth, texel, 0).r;
    inView = inView & (z >= solid * w);
  }
  return Landing(pixel, inView);
}

struct Echo {
  time: Time,
  weight: f32,
}

// Echo 0 is the marker itself. Families stagger their echoes, so that a few do not show as copies.
fn trailEcho(number: u32, family: u32) -> Echo {
  let isHead = number == 0u;
  let age = select((f32(number) - goldenFloat(family)) / f32(max(batch.echoes, 2u) - 1u), 0.0, isHead);
  let weight = select(cloud.echoWeight * (1.0 - age) * (1.0 - age), 1.0, isHead);
  return Echo(earlier(now(), age * cloud.trail), weight * f32(batch.unit));
}

// Splits a weight into whole shares by colour. `dither`, in [0, 1), rounds them without bias, and the
// shares of a whole weight add up to it exactly.
fn shares(colour: vec3f, weight: f32, dither: f32) -> vec3f {
  let total = floor(weight) + f32(fract(weight) + dither >= 1.0);
  let scale = weight / (colour.r + colour.g + colour.b);
  let upTo = min(floor(vec2f(colour.r, colour.r + colour.g) * scale + dither), vec2f(total));
  return vec3f(upTo.x, upTo.y - upTo.x, total - upTo.y);
}

// The one counter that `shares` would give a weight of 1 to.
fn pickChannel(colour: vec3f, dither: f32) -> i32 {
  let pick = (1.0 - dither) * (colour.r + colour.g + colour.b);
  return i32(pick > colour.r) + i32(pick > colour.r + colour.g);
}
