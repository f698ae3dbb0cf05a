// Adds antialiased lines to a cloud's counters. The subject has `fn line(index: u32) -> Line`.
// With CURVED, an invocation on WebGPU draws a whole chain of `verbs/curves.wgsl`.
import package::lib::quad::quadCorner;
import package::render::order::{depthOfTurn, itemInTurn};
import package::render::splat::onTarget;
import package::render::strokes::{addStroke, bandSize, isVisible, pieceIn, clipToStroke, unswapped};

const WORKGROUP_SIZE = 64;

struct Lines {
  count: u32,
  @if(!WEBGPU) steps: vec2u,
}

var<uniform> lines: Lines;

@if(WEBGPU) @compute @workgroup_size(WORKGROUP_SIZE)
fn computeMain(@builtin(global_invocation_id) id: vec3u) {
  if id.x < lines.count {
    @if(!CURVED) addStroke(clipToStroke(subject::line(id.x)));
    @if(CURVED) subject::addChain(id.x);
  }
}

// WebGL2 covers each stroke with two triangles, since its own lines have no antialiasing here.
@if(!WEBGPU)
struct Corner {
  @builtin(position) position: vec4f,
  @location(0) start: vec4f,
  @location(1) end: vec4f,
  @location(2) startLight: vec4f,
  @location(3) endLight: vec4f,
}

@if(!WEBGPU) @vertex
fn vertexMain(@builtin(vertex_index) vertex: u32) -> Corner {
  let stroke = clipToStroke(subject::line(itemInTurn(vertex / 6u, lines.count, lines.steps)));
  let corner = vec2f(quadCorner(vertex % 6u));
  let column = mix(floor(stroke.start.x), floor(stroke.end.x) + 1.0, corner.x);
  let slope = (stroke.end.y - stroke.start.y) / (stroke.end.x - stroke.start.x);
  let row = stroke.start.y + slope * (column - stroke.start.x) + (2.0 * corner.y - 1.0) * (1.0 + 0.5 * abs(slope));
  let at = select(vec2f(-4.0), onTarget(unswapped(vec2f(column, row), stroke.start), 1.0), stroke.isDrawn);
  return Corner(vec4f(at, depthOfTurn(vertex / 6u, lines.count), 1.0), stroke.start, stroke.end, stroke.startLight, stroke.endLight);
}

@if(!WEBGPU) @fragment
fn fragmentMain(
  @builtin(position) position: vec4f,
  @location(0) start: vec4f,
  @location(1) end: vec4f,
  @location(2) startLight: vec4f,
  @location(3) endLight: vec4f,
) -> @location(0) vec4f {
  let place = unswapped(floor(position.xy), start);
  let piece = pieceIn(place.x, start.x, end.x);
  let point = mix(start, end, piece.x);
  let share = saturate(1.0 - abs(place.y + 0.5 - point.y)) * f32(isVisible(place, bandSize(start), point));
  return mix(startLight, endLight, piece.x) * (piece.y * share);
}
