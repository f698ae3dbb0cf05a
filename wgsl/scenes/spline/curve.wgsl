// The spline itself. An item is a segment.
import package::lib::quad::quadCorner;
import package::scenes::spline::ink::coverage;
import package::scenes::spline::spline::{construct, loadSegment};
import package::scenes::spline::style::{colourAt, halfSize, lineEdge, lineReach};

const LINKS = 64u;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) colour: vec4f,
  // From the line's middle, in CSS pixels.
  @location(1) across: f32,
}

fn vertex(item: u32, corner: u32) -> Varyings {
  let quad = quadCorner(corner % 6u);
  let u = f32(corner / 6u + quad.x) / f32(LINKS);
  let side = 2.0 * f32(quad.y) - 1.0;
  let segment = loadSegment(item);
  let position = construct(segment, u).tiers.point;
  let tangent = construct(segment, u + 0.25 / f32(LINKS)).tiers.point - position;
  return Varyings(lineEdge(position, tangent, side), colourAt(position), side * lineReach());
}

fn fragment(in: Varyings) -> vec4f {
  return in.colour * coverage(abs(in.across) - halfSize());
}
