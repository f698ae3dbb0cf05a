// A disc or a ring at each mark. A rim of paper sets a disc off from the lines under it.
import package::lib::frame::{nudge, toClip};
import package::lib::quad::quadCorner;
import package::scenes::spline::ink::{coverage, magnification, paper};
import package::scenes::spline::marks::markPosition;
import package::scenes::spline::style::{colourAt, halfSize, style};

// In CSS pixels.
const RIM = 1.25;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) colour: vec4f,
  // From the mark, in CSS pixels.
  @location(1) offset: vec2f,
}

fn vertex(item: u32, corner: u32) -> Varyings {
  let position = markPosition(style.firstMark + item);
  let offset = (2.0 * vec2f(quadCorner(corner)) - 1.0) * (halfSize() + RIM * magnification() + 1.0);
  return Varyings(nudge(toClip(position), offset), colourAt(position), offset);
}

fn fragment(in: Varyings) -> vec4f {
  let rim = RIM * magnification();
  let outside = length(in.offset) - halfSize();
  if style.isBroken != 0u {
    return in.colour * coverage(abs(outside + 0.5 * rim) - 0.5 * rim);
  }
  return mix(vec4f(paper(), 1.0) * in.colour.a * coverage(outside - rim), in.colour, coverage(outside));
}
