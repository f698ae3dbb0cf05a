// Evaluates markers and counts them into pixels. The subject has
// `fn family(id: u32, time: Time) -> Family` and `fn marker(family: Family, index: u32) -> Marker`.
// With SINGLE a marker adds to one counter, and otherwise to all three. With SAMPLED it can be ink, and is
// drawn several times, through different places on the aperture and at different times.
// With WEIGHTED it also has `fn weight(family: Family, index: u32) -> f32`, and with EMPHASISED an `emphasis` like it.
// With OCCLUDED, solids hide markers. With TABULATED, WebGL2 finds each family in a table.
import package::lib::frame::now;
import package::lib::hash::{childKey, goldenBits, scramble, unitFloat};
import package::lib::marker::FAMILIES;
import package::lib::time::earlier;
import package::render::families::inRuns;
import package::render::order::{depthOfTurn, itemInTurn};
import package::render::paint::{markerColour, withinRange};
import package::render::splat::{CloudView, addToPixel, clearness, cloud, counters, defocused, land, loadCloudView};
import package::render::splat::{WHOLE, counterStrides, firstCounter, onAperture, onTarget, project, shares};

const WORKGROUP_SIZE = 64;
// The fraction of √2. The golden ratio would follow the spiral on the aperture, and show in it.
const SAMPLE_DITHER = 0x6a09e667u;

// The markers of one dispatch, or of one chunk of draws.
struct Batch {
  first: u32,
  count: u32,
  // How often each marker is drawn.
  samples: u32,
  // The markers for each invocation.
  @if(WEBGPU) run: u32,
  // Where this draw starts in the chunk's order.
  @if(!WEBGPU) firstTurn: u32,
  @if(!WEBGPU) steps: vec2u,
}

var<uniform> batch: Batch;

// A single counter cannot take part of a hit, so the weight is the chance that the marker is counted.
fn isCounted(weight: f32, index: u32) -> bool {
  return unitFloat(childKey(0x57e16475u, index)) < weight;
}

// Each counter has the chance of its channel's share of the colour.
fn pickChannel(colour: vec3f, dither: u32) -> i32 {
  let pick = (f32(bitcast<i32>(dither)) * 0x1p-32f + 0.5) * (colour.r + colour.g + colour.b);
  return i32(pick > colour.r) + i32(pick > colour.r + colour.g);
}

// What the picked counter gets, which for white is 1. `haze` is `cloud.haze` times √⅓.
fn lightness(colour: vec3f, haze: vec2f, w: f32) -> f32 {
  let root = haze.x * w + haze.y;
  return saturate((colour.r + colour.g + colour.b) * (root * abs(root)));
}

// What a marker adds to each counter. The caller cuts off the fraction, which the dither makes unbiased.
fn amounts(colour: vec3f, weight: f32, emphasis: f32, view: CloudView, w: f32, dither: u32) -> vec4f {
  let shown = withinRange(colour) * (1.0 - view.countsHits) + vec3f(view.countsHits, 0.0, 0.0);
  @if(SAMPLED) let share = shares(shown);
  @if(!SAMPLED) let share = vec4f(shown, 0.0);
  // A coarse dither, or its sum with a whole number could round up to the next.
  return share * (weight * max(emphasis * clearness(view.haze, w), view.countsHits) * view.unit) + f32(dither >> 25u) * 0x1p-7f;
}

// Where one sample of a marker falls on the aperture, in the pixel, and in the time that the shutter is open.
struct Sample {
  aperture: vec2f,
  nudge: vec2f,
  age: f32,
}

fn filmSample(index: u32, number: u32) -> Sample {
  let key = childKey(0x1e45f00du, index);
  // Steps of the plastic number's powers fill a square evenly.
  let inSquare = vec2u(0xc13fa9a9u, 0x91e10da5u) * number + scramble(key) * vec2u(1u, 0x10001u);
  let nudge = vec2f(unitFloat(inSquare.x), unitFloat(inSquare.y)) - 0.5;
  return Sample(onAperture(key, number, batch.samples), nudge * f32(batch.samples > 1u), nudge.x + 0.5);
}

fn projectSample(position: vec3f, sample: Sample) -> vec4f {
  let now = project(cloud.rows, position);
  let clip = now + (project(cloud.earlierRows, position) - now) * sample.age;
  return defocused(clip, sample.aperture) + vec4f(sample.nudge * clip.w, 0.0, 0.0);
}

// x picks a family, y a run of its markers, and z a sample.
@if(WEBGPU) @compute @workgroup_size(WORKGROUP_SIZE)
fn computeMain(@builtin(global_invocation_id) id: vec3u) {
  let familyId = (batch.first + id.x) % FAMILIES;
  @if(SAMPLED) var family = subject::family(familyId, now());
  @if(!SAMPLED) let family = subject::family(familyId, now());
  let view = loadCloudView();
  @if(SAMPLED) let strides = counterStrides(cloud.isInk);
  @if(!SAMPLED) let strides = counterStrides(0u);
  let runStart = id.y * batch.run * FAMILIES;
  let end = batch.first + min(runStart + batch.run * FAMILIES, batch.count);
  let start = batch.first + runStart + id.x;
  // Amounts are in 256ths until they are rounded.
  @if(SINGLE) let most = 256.0 * view.unit * (1.0 - view.countsHits);
  @if(SINGLE) let haze = view.haze * sqrt(1.0 / 3.0);
  @if(SINGLE) let perMarker = WHOLE + 256.0 * view.unit * view.countsHits;

  // Stepping the dither along spares each marker a multiplication, which is slow on integers.
  var dither = goldenBits(start) + id.z * SAMPLE_DITHER;
  for (var index = start; index < end; index += FAMILIES) {
    @if(SAMPLED) let sample = filmSample(index, id.z);
    @if(SAMPLED) {
      if cloud.shutter > 0.0 {
        family = subject::family(familyId, earlier(now(), sample.age * cloud.shutter));
      }
    }
    let marker = subject::marker(family, index);
    @if(SAMPLED) let clip = projectSample(marker.position, sample);
    @if(!SAMPLED) let clip = project(view.rows, marker.position);
    var landing = land(view, clip);
    @if(WEIGHTED) let weight = saturate(subject::weight(family, index));
    @if(!WEIGHTED) let weight = 1.0;
    @if(WEIGHTED && !SINGLE) landing.inView = landing.inView & (weight > 0.0);
    @if(WEIGHTED && SINGLE) landing.inView = landing.inView & isCounted(weight, index);
    let red = firstCounter(landing.pixel, strides);
    if landing.inView {
      let colour = markerColour(marker);
      @if(EMPHASISED) let emphasis = saturate(subject::emphasis(family, index));
      @if(!EMPHASISED) let emphasis = 1.0;
      @if(SINGLE) {
        let bits = bitcast<u32>(lightness(colour, haze, clip.w) * emphasis * most + perMarker);
        let amount = ((bits + ((dither >> 16u) & 255u)) >> 8u) & 0xffffu;
        atomicAdd(&counters[red + pickChannel(colour, dither)], amount);
      }
      @if(!SINGLE) let added = vec4u(vec4i(amounts(colour, weight, emphasis, view, clip.w, dither)));
      @if(SAMPLED) addToPixel(red, added);
      @if(!SINGLE && !SAMPLED) {
        atomicAdd(&counters[red], added.r);
        atomicAdd(&counters[red + 1], added.g);
        atomicAdd(&counters[red + 2], added.b);
      }
    }
    dither += goldenBits(FAMILIES);
  }
}

@if(!WEBGPU)
struct Point {
  @builtin(position) position: vec4f,
  // In whole markers, which keeps half floats in range.
  @if(SINGLE) @location(0) @interpolate(flat) share: f32,
  @if(!SINGLE) @location(0) @interpolate(flat) share: vec4f,
}

@if(!WEBGPU) @vertex
fn vertexMain(@builtin(vertex_index) vertex: u32) -> Point {
  let turn = batch.firstTurn + vertex;
  let points = batch.count * batch.samples;
  let point = itemInTurn(turn, points, batch.steps);
  @if(SAMPLED) let number = point / batch.count;
  @if(!SAMPLED) let number = 0u;
  @if(TABULATED) let index = batch.first + inRuns(point - number * batch.count, batch.count);
  @if(!TABULATED) let index = batch.first + point - number * batch.count;
  @if(SAMPLED) let sample = filmSample(index, number);
  @if(TABULATED) var family = subject::midge_loadFamily(index % FAMILIES);
  @if(TABULATED && SAMPLED) {
    if cloud.shutter > 0.0 {
      family = subject::family(index % FAMILIES, earlier(now(), sample.age * cloud.shutter));
    }
  }
  @if(!TABULATED && SAMPLED) let family = subject::family(index % FAMILIES, earlier(now(), sample.age * cloud.shutter));
  @if(!TABULATED && !SAMPLED) let family = subject::family(index % FAMILIES, now());
  let marker = subject::marker(family, index);
  let view = loadCloudView();
  @if(SAMPLED) let clip = projectSample(marker.position, sample);
  @if(!SAMPLED) let clip = project(view.rows, marker.position);
  var landing = land(view, clip);
  @if(WEIGHTED) var weight = saturate(subject::weight(family, index));
  @if(!WEIGHTED) let weight = 1.0;
  // Hits in half floats have no fractions either.
  @if(WEIGHTED && !SINGLE) weight = select(weight, f32(isCounted(weight, index)), view.countsHits * view.unit == 1.0);
  @if(WEIGHTED && !SINGLE) landing.inView = landing.inView & (weight > 0.0);
  @if(WEIGHTED && SINGLE) landing.inView = landing.inView & isCounted(weight, index);
  let colour = markerColour(marker);
  @if(EMPHASISED) let emphasis = saturate(subject::emphasis(family, index));
  @if(!EMPHASISED) let emphasis = 1.0;
  let dither = goldenBits(index) + number * SAMPLE_DITHER;

  // Aiming at the pixel's centre leaves the rasteriser no rounding of its own. With SINGLE each colour has a plane.
  @if(SINGLE) let at = onTarget(landing.pixel + vec2f(0.5, 0.5 + f32(pickChannel(colour, dither)) * cloud.height), 3.0);
  @if(!SINGLE) let at = onTarget(landing.pixel + 0.5, 1.0);
  @if(SINGLE) let share = max(lightness(colour, view.haze * sqrt(1.0 / 3.0), clip.w) * emphasis, view.countsHits);
  @if(!SINGLE) let share = floor(amounts(colour, weight, emphasis, view, clip.w, dither)) / view.unit;
  // A faint marker often rounds to nothing, and the rasteriser need not see it.
  @if(!SINGLE) landing.inView = landing.inView & (dot(share, vec4f(1.0)) > 0.0);
  return Point(vec4f(select(vec2f(-4.0), at, landing.inView), depthOfTurn(turn, points), 1.0), share);
}

@if(!WEBGPU) @fragment
fn fragmentMain(point: Point) -> @location(0) vec4f {
  return vec4f(point.share);
}
