// Adds antialiased lines to a cloud's counters. The subject has `fn line(index: u32) -> Line`.
// With CURVED, an invocation on WebGPU draws all the lines of one of `verbs/curves.wgsl`'s curves.
// A line goes along its longer axis a column at a time, and shares each piece between the two nearest pixels.
import package::lib::quad::quadCorner;
import package::render::line::Line;
import package::render::order::{depthOfTurn, itemInTurn};
import package::render::splat::{addToPixel, cloud, counterStrides, firstCounter, onTarget, solidDepth};

const WORKGROUP_SIZE = 64;
// In pixels. A shorter line is stretched, so that one of no length still has somewhere to put its light.
const SHORTEST = 0.125;

struct Lines {
  count: u32,
  @if(!WEBGPU) steps: vec2u,
}

var<uniform> lines: Lines;

// A line that is cut to the view, with its longer axis as x, from left to right.
struct Stroke {
  // x, y, reversed depth, and 1 if x and y are swapped.
  start: vec4f,
  end: vec4f,
  startLight: vec4f,
  endLight: vec4f,
  isDrawn: bool,
}

// Narrows the range of a line that is inside a plane, given how far inside its two ends are.
fn clipTo(range: vec2f, start: f32, end: f32) -> vec2f {
  let crossing = start / select(start - end, 1.0, start == end);
  if start < 0.0 {
    return vec2f(select(max(range.x, crossing), 2.0, end < 0.0), range.y);
  }
  return vec2f(range.x, select(range.y, min(range.y, crossing), end < 0.0));
}

// Cutting comes before the division by w, so a line that crosses the near plane is no longer than the picture.
fn strokeOf(line: Line) -> Stroke {
  let a = line.start.clip;
  let b = line.end.clip;
  let low = vec2f(-2.0, cloud.top - 2.0);
  let high = vec2f(cloud.width + 2.0, cloud.bottom + 2.0);
  var range = clipTo(vec2f(0.0, 1.0), a.z, b.z);
  range = clipTo(range, a.w - a.z, b.w - b.z);
  range = clipTo(range, a.x - low.x * a.w, b.x - low.x * b.w);
  range = clipTo(range, a.y - low.y * a.w, b.y - low.y * b.w);
  range = clipTo(range, high.x * a.w - a.x, high.x * b.w - b.x);
  range = clipTo(range, high.y * a.w - a.y, high.y * b.w - b.y);

  let first = mix(a, b, range.x);
  let last = mix(a, b, range.y);
  // The clamp bounds the work even where rounding has left an end outside.
  var start = vec4f(clamp(first.xy / first.w, low, high) - vec2f(0.0, cloud.top), first.z / first.w, 0.0);
  var end = vec4f(clamp(last.xy / last.w, low, high) - vec2f(0.0, cloud.top), last.z / last.w, 0.0);
  if abs(end.y - start.y) > abs(end.x - start.x) {
    start = vec4f(start.yxz, 1.0);
    end = vec4f(end.yxz, 1.0);
  }
  let drawn = distance(start.xy, end.xy);
  let isDrawn = line.isDrawn && range.x < range.y && drawn <= 2.0 * (high.x + high.y + 4.0);
  if abs(end.x - start.x) < SHORTEST {
    end.x = start.x + SHORTEST;
  }
  let boost = max(drawn, line.leastLength * (range.y - range.x)) / distance(start.xy, end.xy);
  let startLight = boost * mix(line.start.light, line.end.light, range.x);
  let endLight = boost * mix(line.start.light, line.end.light, range.y);
  if end.x < start.x {
    return Stroke(end, start, endLight, startLight, isDrawn);
  }
  return Stroke(start, end, startLight, endLight, isDrawn);
}

// The piece of a stroke in one column: how far along the stroke its middle is, and its length in pixels.
fn pieceIn(column: f32, start: vec4f, end: vec4f) -> vec2f {
  let left = max(column, start.x);
  let right = min(column + 1.0, end.x);
  let perColumn = 1.0 / (end.x - start.x);
  let along = saturate((0.5 * (left + right) - start.x) * perColumn);
  return vec2f(along, max(right - left, 0.0) * distance(start.xy, end.xy) * perColumn);
}

// The share of a piece, whose middle is at `point`, that falls in one row.
fn shareOfRow(row: f32, point: vec4f) -> f32 {
  return saturate(1.0 - abs(row + 0.5 - point.y));
}

fn unswapped(place: vec2f, point: vec4f) -> vec2f {
  return select(place, place.yx, point.w > 0.5);
}

fn isVisible(pixel: vec2f, depth: f32) -> bool {
  let isInside = all(pixel >= vec2f(0.0)) && all(pixel < vec2f(cloud.width, cloud.bottom - cloud.top));
  @if(OCCLUDED) return isInside && depth >= solidDepth(vec2i(pixel));
  @if(!OCCLUDED) return isInside;
}

@if(WEBGPU) @compute @workgroup_size(WORKGROUP_SIZE)
fn computeMain(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= lines.count {
    return;
  }
  @if(!CURVED) addStroke(strokeOf(subject::line(id.x)));
  @if(CURVED) {
    let curve = subject::projectCurve(id.x);
    let steps = subject::countSteps(curve);
    for (var step = 0.0; step < steps; step += 1.0) {
      addStroke(strokeOf(subject::lineAlong(curve, step, steps)));
    }
  }
}

@if(WEBGPU)
fn addStroke(stroke: Stroke) {
  if !stroke.isDrawn {
    return;
  }
  let strides = counterStrides(cloud.isInk);
  for (var column = floor(stroke.start.x); column < stroke.end.x; column += 1.0) {
    let piece = pieceIn(column, stroke.start, stroke.end);
    let point = mix(stroke.start, stroke.end, piece.x);
    let light = mix(stroke.startLight, stroke.endLight, piece.x) * (piece.y * cloud.unit);
    let dither = 0.99 * fract(0.618034 * column + 64.0 * fract(stroke.start.y));
    for (var side = 0.0; side < 2.0; side += 1.0) {
      let row = floor(point.y - 0.5) + side;
      let pixel = unswapped(vec2f(column, row), point);
      if isVisible(pixel, point.z) {
        addToPixel(firstCounter(pixel, strides), vec4u(light * shareOfRow(row, point) + dither));
      }
    }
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
  let stroke = strokeOf(subject::line(itemInTurn(vertex / 6u, lines.count, lines.steps)));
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
  let pixel = floor(position.xy);
  let place = unswapped(pixel, start);
  let piece = pieceIn(place.x, start, end);
  let point = mix(start, end, piece.x);
  return mix(startLight, endLight, piece.x) * (piece.y * shareOfRow(place.y, point) * f32(isVisible(pixel, point.z)));
}
