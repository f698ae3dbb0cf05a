// Evaluates markers and counts them into pixels. The subject has
// `fn family(id: u32, time: Time) -> Family` and `fn marker(family: Family, index: u32) -> Marker`.
// With SHARED a marker adds to all three counters and can have echoes. Without, it adds 1 to one of them.
// With WEIGHTED it also has `fn weight(family: Family, index: u32) -> f32`. With OCCLUDED, solids hide markers.
import package::lib::frame::now;
import package::lib::hash::{childKey, goldenBits, goldenFloat, unitFloat};
import package::lib::marker::FAMILIES;
import package::render::splat::{Landing, batch, cloud, land, loadLens, pickChannel, shares, trailEcho};

const WORKGROUP_SIZE = 64;

// A single counter cannot take part of a marker, so the weight is the chance that the marker is counted.
fn isCounted(weight: f32, index: u32) -> bool {
  return unitFloat(childKey(0x57e16475u, index)) < weight;
}

@if(WEBGPU)
var<storage, read_write> counters: array<atomic<u32>>;

// x picks a family, y a run of its markers, and z an echo.
@if(WEBGPU) @compute @workgroup_size(WORKGROUP_SIZE)
fn computeMain(@builtin(global_invocation_id) id: vec3u) {
  let familyId = (batch.first + id.x) % FAMILIES;
  @if(SHARED) let echo = trailEcho(id.z, familyId);
  @if(SHARED) let family = subject::family(familyId, echo.time);
  @if(!SHARED) let family = subject::family(familyId, now());
  let lens = loadLens();
  let width = i32(lens.width);
  let runStart = id.y * batch.run * FAMILIES;
  let end = batch.first + min(runStart + batch.run * FAMILIES, batch.count);
  let start = batch.first + runStart + id.x;

  // Stepping the dither along spares each marker a multiplication, which is slow on integers.
  var dither = goldenBits(start + id.z);
  for (var index = start; index < end; index += FAMILIES) {
    let marker = subject::marker(family, index);
    var landing = land(lens, marker.position);
    @if(WEIGHTED) let weight = saturate(subject::weight(family, index));
    @if(!WEIGHTED) let weight = 1.0;
    @if(WEIGHTED && SHARED) landing.inView = landing.inView & (weight > 0.0);
    @if(WEIGHTED && !SHARED) landing.inView = landing.inView & isCounted(weight, index);
    let red = 3 * (landing.pixel.y * width + landing.pixel.x);
    if landing.inView {
      @if(SHARED) {
        let share = vec3u(vec3i(shares(marker.colour, weight * echo.weight, unitFloat(dither))));
        atomicAdd(&counters[red], share.r);
        atomicAdd(&counters[red + 1], share.g);
        atomicAdd(&counters[red + 2], share.b);
      }
      @if(!SHARED) {
        let counter = red + pickChannel(marker.colour, unitFloat(dither));
        atomicAdd(&counters[counter], 1u);
      }
    }
    dither += goldenBits(FAMILIES);
  }
}

// Aiming at the pixel's centre leaves the rasteriser no rounding of its own.
@if(!WEBGPU)
fn aim(landing: Landing, width: f32, plane: i32, planes: f32) -> vec4f {
  let centre = vec2f(landing.pixel) + vec2f(0.5, 0.5 + f32(plane) * cloud.rows);
  let clip = centre / vec2f(width, cloud.rows * planes) * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0);
  return vec4f(select(vec2f(-4.0), clip, landing.inView), 0.5, 1.0);
}

@if(!WEBGPU && SHARED)
struct Point {
  @builtin(position) position: vec4f,
  // In whole markers, which keeps half floats in range.
  @location(0) share: vec3f,
}

@if(!WEBGPU && SHARED) @vertex
fn vertexMain(@builtin(vertex_index) vertex: u32) -> Point {
  let echoNumber = vertex / batch.count;
  let index = batch.first + vertex - echoNumber * batch.count;
  let echo = trailEcho(echoNumber, index % FAMILIES);
  let family = subject::family(index % FAMILIES, echo.time);
  let marker = subject::marker(family, index);
  let lens = loadLens();
  var landing = land(lens, marker.position);
  @if(WEIGHTED) let weight = saturate(subject::weight(family, index));
  @if(!WEIGHTED) let weight = 1.0;
  @if(WEIGHTED) landing.inView = landing.inView & (weight > 0.0);
  let share = shares(marker.colour, weight * echo.weight, goldenFloat(index + echoNumber)) / f32(batch.unit);
  return Point(aim(landing, lens.width, 0, 1.0), share);
}

@if(!WEBGPU && SHARED) @fragment
fn fragmentMain(point: Point) -> @location(0) vec4f {
  return vec4f(point.share, 0.0);
}

// Each colour has a plane of the target, so a point needs no varying.
@if(!WEBGPU && !SHARED) @vertex
fn vertexMain(@builtin(vertex_index) vertex: u32) -> @builtin(position) vec4f {
  let index = batch.first + vertex;
  let family = subject::family(index % FAMILIES, now());
  let marker = subject::marker(family, index);
  let lens = loadLens();
  var landing = land(lens, marker.position);
  @if(WEIGHTED) landing.inView = landing.inView & isCounted(subject::weight(family, index), index);
  return aim(landing, lens.width, pickChannel(marker.colour, goldenFloat(index)), 3.0);
}

@if(!WEBGPU && !SHARED) @fragment
fn fragmentMain() -> @location(0) vec4f {
  return vec4f(1.0);
}
