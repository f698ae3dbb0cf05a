// The fading tails of solid markers. Each item is one link of one marker's tail.
import package::lib::colour::toDisplay;
import package::lib::frame::{frame, now};
import package::lib::quad::quadCorner;
import package::lib::stroke::strokeEdge;
import package::lib::time::earlier;
import package::scenes::swarm::flight::{headingOn, pointOn, segmentAt};
import package::scenes::swarm::settings::swarm;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) colour: vec4f,
}

fn vertex(item: u32, corner: u32) -> Varyings {
  let quad = quadCorner(corner);
  let age = f32(item % swarm.tailLinks + quad.x) / f32(swarm.tailLinks);
  let segment = segmentAt(item / swarm.tailLinks, earlier(now(), age * swarm.trail));
  let position = pointOn(segment.points, segment.t);
  let width = (1.0 + 8.0 * swarm.dartLength) * (1.0 - 0.5 * age);
  let clip = strokeEdge(position, headingOn(segment.points, segment.t, position), f32(quad.y) * 2.0 - 1.0, width);
  let opacity = segment.presence * swarm.tailOpacity * (1.0 - age) * (1.0 - age);
  let light = vec4f(toDisplay(segment.colour * frame.exposure), 0.7) * opacity;
  let ink = vec4f(toDisplay(segment.colour), 1.0) * saturate(opacity * frame.exposure);
  return Varyings(clip, select(light, ink, frame.isInk != 0u));
}

fn fragment(in: Varyings) -> vec4f {
  return in.colour;
}
