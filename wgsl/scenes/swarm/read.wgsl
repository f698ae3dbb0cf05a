// Parts 0 to 3 are a marker's control points, 4 its position and 5 its phase.
import package::lib::frame::now;
import package::lib::marker::FAMILIES;
import package::scenes::swarm::{flock, independent, stream};
import package::scenes::swarm::flight::{Segment, pointOn, segmentAt};
import package::scenes::swarm::settings::swarm;

fn inWorld(point: vec3f) -> vec4f {
  @if(STREAM) return vec4f(point + stream::stream.centre, 0.0);
  @if(!STREAM) return vec4f(point, 0.0);
}

// Most clouds take short cuts to the spline, so this is what they really draw.
fn drawnPosition(segment: Segment, index: u32) -> vec3f {
  @if(ORBIT) return pointOn(segment.points, segment.t);
  @if(STREAM) return stream::marker(stream::family(index % FAMILIES, now()), index).position;
  @if(!ORBIT && !STREAM) {
    if swarm.flocks > 0u {
      return flock::marker(flock::family(index % FAMILIES, now()), index).position;
    }
    return independent::marker(independent::family(index % FAMILIES, now()), index).position;
  }
}

fn record(index: u32, part: u32) -> vec4f {
  var segment = segmentAt(index, now());
  if part == 4u {
    return inWorld(drawnPosition(segment, index));
  }
  return select(inWorld(segment.points[min(part, 3u)]), vec4f(segment.t), part == 5u);
}
