// The velocity at each mark, as an arrow.
import package::lib::frame::{frame, nudge, toClip};
import package::lib::quad::quadCorner;
import package::scenes::spline::ink::coverage;
import package::scenes::spline::marks::{markParameter, markPosition};
import package::scenes::spline::spline::velocityAt;
import package::scenes::spline::style::{colourAt, halfSize, style};

// In half widths of the shaft.
const HEAD_LENGTH = 11.0;
const HEAD_SLOPE = 0.42;

struct Arrows {
  // An arrow shows how far its point would go in this much t.
  step: f32,
}

var<uniform> arrows: Arrows;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) colour: vec4f,
  // In CSS pixels: back from the tip, across from the shaft, and the arrow's length.
  @location(1) place: vec3f,
}

fn vertex(item: u32, corner: u32) -> Varyings {
  let mark = style.firstMark + item;
  let position = markPosition(mark);
  let base = toClip(position);
  let tip = toClip(position + velocityAt(markParameter(mark)) * arrows.step);
  var span = vec2f(0.0);
  if min(base.w, tip.w) > 0.0 {
    span = 0.5 * (tip.xy / tip.w - base.xy / base.w) * frame.size / frame.pixelRatio;
  }
  let pixels = length(span);
  let heading = span / max(pixels, 1e-6);
  let quad = vec2f(quadCorner(corner));
  let along = quad.x * (pixels + 1.0);
  let across = (2.0 * quad.y - 1.0) * (HEAD_LENGTH * HEAD_SLOPE * halfSize() + 1.0);
  let offset = along * heading + across * vec2f(-heading.y, heading.x);
  return Varyings(nudge(base, offset), colourAt(position), vec3f(pixels - along, across, pixels));
}

fn fragment(in: Varyings) -> vec4f {
  let back = in.place.x;
  let across = abs(in.place.y);
  let headLength = min(HEAD_LENGTH * halfSize(), 0.6 * in.place.z);
  let outsideHead = max(across - HEAD_SLOPE * back, back - headLength);
  let outsideShaft = max(across - halfSize(), 0.5 * headLength - back);
  return in.colour * coverage(min(outsideHead, outsideShaft));
}
