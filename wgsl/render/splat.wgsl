// Where a marker lands, and what it adds to the three counters there.
import package::lib::frame::{frame, now};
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
  // The canvas rows that the counters cover now, and how many rows they have in all.
  top: f32,
  bottom: f32,
  rows: f32,
  trail: f32,
  // The share of a whole marker that the newest echo adds.
  echoWeight: f32,
}

var<uniform> batch: Batch;
var<uniform> cloud: Cloud;

// The uniforms that a loop over markers needs, loaded once.
struct Lens {
  x: vec4f,
  y: vec4f,
  w: vec4f,
  near: f32,
  width: f32,
  top: f32,
  bottom: f32,
}

fn loadLens() -> Lens {
  let row = transpose(frame.viewProjection);
  let half = 0.5 * frame.size;
  // The far plane is at infinity, so clip w and z differ by the distance to the near plane.
  let near = row[3].w - row[2].w;
  return Lens((row[3] + row[0]) * half.x, (row[3] - row[1]) * half.y, row[3], near, frame.size.x, cloud.top, cloud.bottom);
}

struct Landing {
  // Counted from the top left of the counters. Meaningless unless `inView`.
  pixel: vec2i,
  inView: bool,
}

fn land(lens: Lens, position: vec3f) -> Landing {
  let w = dot(lens.w.xyz, position) + lens.w.w;
  let at = vec2f(dot(lens.x.xyz, position) + lens.x.w, dot(lens.y.xyz, position) + lens.y.w) * (1.0 / w);
  // `&` makes no branches, as `&&` would.
  let inView = (w >= lens.near) & (at.x >= 0.0) & (at.x < lens.width) & (at.y >= lens.top) & (at.y < lens.bottom);
  return Landing(vec2i(at) - vec2i(0, i32(lens.top)), inView);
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
