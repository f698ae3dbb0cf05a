// Parts 0 to 3 are a marker's control points, 4 its position and 5 its phase.
import package::lib::frame::now;
import package::lib::marker::FAMILIES;
import package::scenes::swarm::{flock, independent, stream};
import package::scenes::swarm::flight::{isOrbiting, pointOn, segmentAt};
import package::scenes::swarm::settings::swarm;

fn record(index: u32, part: u32) -> vec4f {
  var segment = segmentAt(index, now());
  if part != 4u {
    return select(vec4f(segment.points[min(part, 3u)] + stream::stream.centre, 0.0), vec4f(segment.t), part == 5u);
  }
  if isOrbiting() {
    return vec4f(pointOn(segment.points, segment.t), 0.0);
  }
  // These clouds take short cuts to the spline, so read what they really draw.
  if swarm.isStreaming != 0u {
    return vec4f(stream::marker(stream::family(index % FAMILIES, now()), index).position + stream::stream.centre, 0.0);
  }
  if swarm.flocks > 0u {
    return vec4f(flock::marker(flock::family(index % FAMILIES, now()), index).position, 0.0);
  }
  return vec4f(independent::marker(independent::family(index % FAMILIES, now()), index).position, 0.0);
}
