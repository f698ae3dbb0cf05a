// The points of a construction: a ball on one quad each.
import package::lib::frame::{now, nudge, toClip};
import package::lib::quad::quadCorner;
import package::scenes::swarm::construction::{constructionColour, constructionPoint, coverage, inFront, presence};
import package::scenes::swarm::flight::{placed, segmentAt};

struct Varyings {
  @builtin(position) clip: vec4f,
  // From the point, in CSS pixels.
  @location(0) offset: vec2f,
  @location(1) number: f32,
  @location(2) presence: f32,
}

fn vertex(item: u32, corner: u32) -> Varyings {
  let position = placed(constructionPoint(segmentAt(0u, now()), item));
  let offset = 20.0 * vec2f(quadCorner(corner)) - 10.0;
  // q0 and q3 are p1 and p2 again.
  let isRepeat = item == 4u || item == 7u;
  return Varyings(inFront(nudge(toClip(position), offset)), offset, f32(item), presence(position) * f32(!isRepeat));
}

fn fragment(in: Varyings) -> vec4f {
  let number = u32(in.number + 0.5);
  let radius = select(select(4.5, 6.0, number == 13u), 8.0, number < 4u);
  let fromHighlight = distance(in.offset / radius, vec2f(-0.35, 0.45));
  let shade = constructionColour(number) * (1.05 - 0.4 * fromHighlight) + 0.5 * saturate(1.0 - 2.2 * fromHighlight);
  return vec4f(min(shade, vec3f(1.0)), 1.0) * coverage(length(in.offset) - radius) * in.presence;
}
