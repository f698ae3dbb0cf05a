// An antialiased line goes along its longer axis a column at a time, and shares each piece between the two nearest pixels.
import package::lib::hash::{scramble, unitFloat};
import package::render::line::Line;
import package::render::splat::{addToPixel, cloud, counterStrides, firstCounter, solidDepth};

// In pixels. A shorter line is stretched, so that one of no length still has somewhere to put its light.
const SHORTEST = 0.125;

// A line that is cut to the view, with its longer axis as x, from left to right.
struct Stroke {
  // x, y, reversed depth, and 1 if x and y are swapped.
  start: vec4f,
  end: vec4f,
  // What all of it would add, if it were everywhere as it is at that end.
  startLight: vec4f,
  endLight: vec4f,
  isDrawn: bool,
}

// The share of a line, from one end, that is outside each of three planes, given how far inside them its ends are.
fn outsideShare(near: vec3f, far: vec3f) -> vec3f {
  let outside = max(-near, vec3f(0.0));
  return outside / max(outside + max(far, vec3f(0.0)), vec3f(1e-37));
}

// The range of a line that is in view. Cutting comes before the division by w, so a line that crosses the near plane
// is no longer than the picture.
fn rangeInView(a: vec4f, b: vec4f, low: vec2f, high: vec2f) -> vec2f {
  let lowest = vec3f(low, 0.0);
  let highest = vec3f(high, 1.0);
  let startAbove = a.xyz - lowest * a.w;
  let endAbove = b.xyz - lowest * b.w;
  let startBelow = highest * a.w - a.xyz;
  let endBelow = highest * b.w - b.xyz;
  let enters = max(outsideShare(startAbove, endAbove), outsideShare(startBelow, endBelow));
  let leaves = max(outsideShare(endAbove, startAbove), outsideShare(endBelow, startBelow));
  return vec2f(max(enters.x, max(enters.y, enters.z)), 1.0 - max(leaves.x, max(leaves.y, leaves.z)));
}

fn clipToStroke(line: Line) -> Stroke {
  let a = line.start.clip;
  let b = line.end.clip;
  let low = vec2f(-2.0, cloud.top - 2.0);
  let high = vec2f(cloud.width + 2.0, cloud.bottom + 2.0);
  let range = rangeInView(a, b, low, high);
  let first = mix(a, b, range.x);
  let last = mix(a, b, range.y);
  // The clamp bounds the work even where rounding has left an end outside.
  let lowest = vec3f(low, 0.0);
  let highest = vec3f(high, 1.0);
  let top = vec3f(0.0, cloud.top, 0.0);
  let upright = mat2x3f(clamp(first.xyz * (1.0 / first.w), lowest, highest) - top, clamp(last.xyz * (1.0 / last.w), lowest, highest) - top);
  let change = abs(upright[1].xy - upright[0].xy);
  let isSteep = change.y > change.x;
  let start = vec4f(select(upright[0], upright[0].yxz, isSteep), f32(isSteep));
  var end = vec4f(select(upright[1], upright[1].yxz, isSteep), f32(isSteep));
  let drawn = length(change);
  let isDrawn = line.isDrawn & (range.x < range.y) & (drawn <= 2.0 * (high.x + high.y + 4.0));
  end.x = select(end.x, start.x + SHORTEST, abs(end.x - start.x) < SHORTEST);

  let isBackward = end.x < start.x;
  let shares = select(range, range.yx, isBackward);
  let pixels = max(drawn, line.leastLength * (range.y - range.x));
  return Stroke(
    select(start, end, isBackward),
    select(end, start, isBackward),
    pixels * mix(line.start.light, line.end.light, shares.x),
    pixels * mix(line.start.light, line.end.light, shares.y),
    isDrawn,
  );
}

// The part of a stroke that is in one column: how far along the stroke its middle is, and its share of the stroke.
fn pieceIn(column: f32, start: f32, end: f32) -> vec2f {
  let left = max(column, start);
  let right = min(column + 1.0, end);
  return saturate(vec2f(0.5 * (left + right) - start, right - left) * (1.0 / (end - start)));
}

fn unswapped(place: vec2f, point: vec4f) -> vec2f {
  return select(place, place.yx, point.w > 0.5);
}

// `size` is that of the band, turned as the stroke is. As bits, negative numbers are larger than any size.
fn isVisible(place: vec2f, size: vec2f, point: vec4f) -> bool {
  let isInside = all(bitcast<vec2u>(place) < bitcast<vec2u>(size));
  @if(OCCLUDED) return isInside && point.z >= solidDepth(vec2i(unswapped(place, point)));
  @if(!OCCLUDED) return isInside;
}

fn bandSize(point: vec4f) -> vec2f {
  return unswapped(vec2f(cloud.width, cloud.bottom - cloud.top), point);
}

@if(WEBGPU)
fn addStroke(stroke: Stroke) {
  if !stroke.isDrawn {
    return;
  }
  let size = bandSize(stroke.start);
  let upright = counterStrides(cloud.isInk);
  let strides = select(upright, upright.yx, stroke.start.w > 0.5);
  let change = stroke.end - stroke.start;
  let startLight = stroke.startLight * cloud.unit;
  let lightChange = stroke.endLight * cloud.unit - startLight;
  // Even over all of 0 to 1, since thousands of short lines may each add a small part of a count to one pixel.
  let bits = bitcast<vec2u>(stroke.start.xy);
  var dither = unitFloat(scramble(bits.x + (bits.y << 7u)));
  var column = floor(stroke.start.x);
  // The loop tests at the end, since a software renderer runs the body of any other loop once too often.
  loop {
    let piece = pieceIn(column, stroke.start.x, stroke.end.x);
    let point = stroke.start + change * piece.x;
    let light = (startLight + lightChange * piece.x) * piece.y;
    // The point lies between the middles of this row and the one before.
    let row = floor(point.y + 0.5);
    let below = light * (point.y + 0.5 - row);
    let counter = firstCounter(vec2f(column, row), strides);
    if isVisible(vec2f(column, row), size, point) {
      addToPixel(counter, vec4u(vec4i(below + dither)));
    }
    if isVisible(vec2f(column, row - 1.0), size, point) {
      addToPixel(counter - strides.y, vec4u(vec4i(light - below + dither)));
    }
    continuing {
      column += 1.0;
      dither = fract(dither + 0.618034);
      break if !(column < stroke.end.x);
    }
  }
}
