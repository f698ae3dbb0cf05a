// Lines between pairs of marks. On the sphere they are arcs of great circles.
import package::lib::frame::pixelAt;
import package::lib::quad::quadCorner;
import package::lib::sphere::slerp;
import package::scenes::spline::ink::{coverage, magnification};
import package::scenes::spline::marks::markPosition;
import package::scenes::spline::spline::spline;
import package::scenes::spline::style::{colourAt, halfSize, lineEdge, lineReach, style};

const ARC_LINKS = 32u;
// A dash and its gap, in CSS pixels.
const DASH_PERIOD = 8.0;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) colour: vec4f,
  // In CSS pixels: along the line from its start, and across it from its middle.
  @location(1) place: vec2f,
}

fn vertex(item: u32, corner: u32) -> Varyings {
  let start = markPosition(style.firstMark + 2u * item);
  let end = markPosition(style.firstMark + 2u * item + 1u);
  let quad = quadCorner(corner % 6u);
  let side = 2.0 * f32(quad.y) - 1.0;
  var share = f32(quad.x);
  var position = mix(start, end, share);
  var tangent = end - start;
  if spline.isSpherical != 0u {
    share = f32(corner / 6u + quad.x) / f32(ARC_LINKS);
    position = slerp(start, end, share);
    tangent = slerp(start, end, share + 0.01) - position;
  }
  let along = share * distance(start, end) / max(pixelAt(start), 1e-30);
  return Varyings(lineEdge(position, tangent, side), colourAt(position), vec2f(along, side * lineReach()));
}

fn fragment(in: Varyings) -> vec4f {
  let period = DASH_PERIOD * magnification();
  let dash = coverage((abs(fract(in.place.x / period) - 0.5) - 0.25) * period);
  return in.colour * coverage(abs(in.place.y) - halfSize()) * select(1.0, dash, style.isBroken != 0u);
}
