// Parts 0 to 3 are a marker's control points, 4 its position and 5 its phase.
import package::lib::frame::now;
import package::scenes::swarm::flight::{markerAt, segmentAt};

fn record(index: u32, part: u32) -> vec4f {
  if part == 4u {
    return vec4f(markerAt(index, now()).position, 0.0);
  }
  var segment = segmentAt(index, now());
  return select(vec4f(segment.points[min(part, 3u)], 0.0), vec4f(segment.t), part == 5u);
}
