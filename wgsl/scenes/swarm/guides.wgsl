// Faint lines round the lone marker: item 0 is its segment, and item 1 its dashed control polygon.
import package::lib::frame::now;
import package::lib::quad::quadCorner;
import package::lib::spline::{catmullRom, catmullRomVelocity};
import package::lib::stroke::strokeEdge;
import package::scenes::swarm::flight::segmentAt;

const LINKS = 96u;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) opacity: f32,
}

fn vertex(item: u32, corner: u32) -> Varyings {
  let link = corner / 6u;
  let quad = quadCorner(corner % 6u);
  let side = f32(quad.y) * 2.0 - 1.0;
  var points = segmentAt(0u, now()).points;
  if item == 0u {
    let t = f32(link + quad.x) / f32(LINKS);
    return Varyings(strokeEdge(catmullRom(points, t), catmullRomVelocity(points, t), side, 2.0), 0.5);
  }
  let dashes = LINKS / 3u;
  let start = points[link / dashes];
  let leg = points[link / dashes + 1u] - start;
  let along = (f32(link % dashes) + 0.25 + 0.5 * f32(quad.x)) / f32(dashes);
  return Varyings(strokeEdge(start + along * leg, leg, side, 1.0), 0.25);
}

fn fragment(in: Varyings) -> vec4f {
  return vec4f(0.7, 0.8, 1.0, 1.0) * in.opacity;
}
