// Evaluates markers and counts them into pixels. The subject has
// `fn family(id: u32, time: Time) -> Family` and `fn marker(family: Family, index: u32) -> Marker`.
import package::lib::hash::goldenFloat;
import package::lib::marker::FAMILIES;
import package::render::splat::{batch, channelOf, cloud, echoOf, land, loadLens, shares};

@if(WEBGPU)
var<storage, read_write> counters: array<atomic<u32>>;

// x picks a family, y a run of its markers, and z an echo.
@if(WEBGPU) @compute @workgroup_size(64)
fn computeMain(@builtin(global_invocation_id) id: vec3u) {
  let familyId = (batch.first + id.x) % FAMILIES;
  let echo = echoOf(id.z, familyId);
  let family = subject::family(familyId, echo.time);
  let lens = loadLens();
  let width = i32(lens.width);
  let runStart = id.y * batch.run * FAMILIES;
  let start = batch.first + runStart + id.x;
  let end = batch.first + min(runStart + batch.run * FAMILIES, batch.count);

  if batch.unit == 1u {
    for (var index = start; index < end; index += FAMILIES) {
      let marker = subject::marker(family, index);
      let landing = land(lens, marker.position);
      let counter = 3 * (landing.pixel.y * width + landing.pixel.x) + channelOf(marker.colour, goldenFloat(index));
      if landing.inView {
        atomicAdd(&counters[counter], 1u);
      }
    }
  } else {
    for (var index = start; index < end; index += FAMILIES) {
      let marker = subject::marker(family, index);
      let landing = land(lens, marker.position);
      let counter = 3 * (landing.pixel.y * width + landing.pixel.x);
      let share = vec3u(vec3i(shares(marker.colour, echo.weight, goldenFloat(index + id.z))));
      if landing.inView {
        atomicAdd(&counters[counter], share.r);
        atomicAdd(&counters[counter + 1], share.g);
        atomicAdd(&counters[counter + 2], share.b);
      }
    }
  }
}

@if(!WEBGPU)
struct Point {
  @builtin(position) position: vec4f,
  @location(0) share: vec3f,
}

@if(!WEBGPU) @vertex
fn vertexMain(@builtin(vertex_index) vertex: u32) -> Point {
  let echoNumber = vertex / batch.count;
  let index = batch.first + vertex - echoNumber * batch.count;
  let echo = echoOf(echoNumber, index % FAMILIES);
  let marker = subject::marker(subject::family(index % FAMILIES, echo.time), index);
  let lens = loadLens();
  let landing = land(lens, marker.position);
  // Aiming at the pixel's centre leaves the rasteriser no rounding of its own.
  let centre = (vec2f(landing.pixel) + 0.5) / vec2f(lens.width, cloud.rows) * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0);
  // In whole markers, which keeps half floats in range.
  let share = shares(marker.colour, echo.weight, goldenFloat(index + echoNumber)) / f32(batch.unit);
  return Point(vec4f(select(vec2f(-4.0), centre, landing.inView), 0.5, 1.0), share);
}

@if(!WEBGPU) @fragment
fn fragmentMain(point: Point) -> @location(0) vec4f {
  return vec4f(point.share, 0.0);
}
