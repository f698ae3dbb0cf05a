// Evaluates markers and counts them into pixels. The subject has
// `fn family(id: u32, time: Time) -> Family` and `fn marker(family: Family, index: u32) -> Marker`.
// With SHARED a marker adds to all three counters and can have echoes. Without, it adds 1 to one of them.
// OCCLUDED is set if it also has `fn isBehindSolids(position: vec3f) -> bool`: such a marker is hidden
// where the picture's draws are opaque.
import package::lib::frame::now;
import package::lib::hash::goldenFloat;
import package::lib::marker::FAMILIES;
import package::render::splat::{Landing, Lens, batch, pickChannel, cloud, trailEcho, land, loadLens, shares};

@if(OCCLUDED)
var solids: texture_2d<f32>;

fn landVisibly(lens: Lens, position: vec3f) -> Landing {
  var landing = land(lens, position);
  @if(OCCLUDED) {
    let pixel = select(vec2i(0), landing.pixel + vec2i(0, i32(lens.top)), landing.inView);
    landing.inView = landing.inView & !(subject::isBehindSolids(position) & (textureLoad(solids, pixel, 0).a > 0.999));
  }
  return landing;
}

@if(WEBGPU)
var<storage, read_write> counters: array<atomic<u32>>;

// x picks a family, y a run of its markers, and z an echo.
@if(WEBGPU) @compute @workgroup_size(64)
fn computeMain(@builtin(global_invocation_id) id: vec3u) {
  let familyId = (batch.first + id.x) % FAMILIES;
  @if(SHARED) let echo = trailEcho(id.z, familyId);
  @if(SHARED) let family = subject::family(familyId, echo.time);
  @if(!SHARED) let family = subject::family(familyId, now());
  let lens = loadLens();
  let width = i32(lens.width);
  let runStart = id.y * batch.run * FAMILIES;
  let end = batch.first + min(runStart + batch.run * FAMILIES, batch.count);

  for (var index = batch.first + runStart + id.x; index < end; index += FAMILIES) {
    let marker = subject::marker(family, index);
    let landing = landVisibly(lens, marker.position);
    let red = 3 * (landing.pixel.y * width + landing.pixel.x);
    if landing.inView {
      @if(SHARED) {
        let share = vec3u(vec3i(shares(marker.colour, echo.weight, goldenFloat(index + id.z))));
        atomicAdd(&counters[red], share.r);
        atomicAdd(&counters[red + 1], share.g);
        atomicAdd(&counters[red + 2], share.b);
      }
      @if(!SHARED) {
        let counter = red + pickChannel(marker.colour, goldenFloat(index));
        atomicAdd(&counters[counter], 1u);
      }
    }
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
  let marker = subject::marker(subject::family(index % FAMILIES, echo.time), index);
  let lens = loadLens();
  let share = shares(marker.colour, echo.weight, goldenFloat(index + echoNumber)) / f32(batch.unit);
  return Point(aim(landVisibly(lens, marker.position), lens.width, 0, 1.0), share);
}

@if(!WEBGPU && SHARED) @fragment
fn fragmentMain(point: Point) -> @location(0) vec4f {
  return vec4f(point.share, 0.0);
}

// Each colour has a plane of the target, so a point needs no varying.
@if(!WEBGPU && !SHARED) @vertex
fn vertexMain(@builtin(vertex_index) vertex: u32) -> @builtin(position) vec4f {
  let index = batch.first + vertex;
  let marker = subject::marker(subject::family(index % FAMILIES, now()), index);
  let lens = loadLens();
  return aim(landVisibly(lens, marker.position), lens.width, pickChannel(marker.colour, goldenFloat(index)), 3.0);
}

@if(!WEBGPU && !SHARED) @fragment
fn fragmentMain() -> @location(0) vec4f {
  return vec4f(1.0);
}
