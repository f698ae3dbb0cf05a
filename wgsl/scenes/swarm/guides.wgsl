// The lines of a construction. Item 0 is the segment, and 1 to 3 the dashed control polygon. In orbit, 4
// to 9 are the three tiers of arcs.
import package::lib::frame::{frame, now};
import package::lib::quad::quadCorner;
import package::lib::sphere::slerp;
import package::lib::stroke::strokeEdge;
import package::scenes::swarm::construction::{constructionColour, constructionPoint, inFront, presence};
import package::scenes::swarm::flight::{headingOn, isOrbiting, placed, pointOn, segmentAt};

const LINKS = 64.0;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) colour: vec4f,
}

fn between(a: vec3f, b: vec3f, t: f32) -> vec3f {
  return placed(select(mix(a, b, t), slerp(a, b, t), isOrbiting()));
}

fn vertex(item: u32, corner: u32) -> Varyings {
  let quad = vec2f(quadCorner(corner % 6u));
  let side = quad.y * 2.0 - 1.0;
  let segment = segmentAt(0u, now());
  let isDashed = item >= 1u && item <= 3u;
  let t = (f32(corner / 6u) + quad.x * select(1.0, 0.5, isDashed)) / LINKS;
  if item == 0u {
    let position = pointOn(segment.points, t);
    let clip = strokeEdge(position, headingOn(segment.points, t, position), side, 2.0);
    return Varyings(inFront(clip), vec4f(0.4, 0.45, 0.55, 0.7) * presence(position));
  }
  // Each line joins a point to the next, and the last point of each tier starts none.
  let start = item - 1u + u32(item >= 4u) + u32(item >= 7u) + u32(item >= 9u);
  let a = constructionPoint(segment, start);
  let b = constructionPoint(segment, start + 1u);
  let position = between(a, b, t);
  let clip = strokeEdge(position, between(a, b, t + 0.004) - position, side, select(2.0, 1.0, isDashed));
  let colour = select(vec4f(constructionColour(start), 1.0) * 0.9, vec4f(0.36, 0.4, 0.5, 0.7), isDashed);
  return Varyings(inFront(clip), colour * presence(position));
}

fn fragment(in: Varyings) -> vec4f {
  return vec4f(in.colour.rgb * select(1.0, 0.45, frame.isInk != 0u), in.colour.a);
}
