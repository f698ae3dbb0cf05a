// Any one marker, in whichever way the swarm flies now. Clouds are compiled for one way each.
import package::lib::marker::{FAMILIES, Marker};
import package::lib::spline::ControlPoints;
import package::lib::time::Time;
import package::scenes::swarm::{flock, loner};
import package::scenes::swarm::settings::swarm;
import package::scenes::swarm::wander::wanderOf;

struct Segment {
  points: ControlPoints,
  t: f32,
  colour: vec3f,
}

fn markerAt(index: u32, time: Time) -> Marker {
  if swarm.flocks == 0u {
    return loner::marker(loner::family(index % FAMILIES, time), index);
  }
  return flock::marker(flock::family(index % FAMILIES, time), index);
}

fn segmentAt(index: u32, time: Time) -> Segment {
  if swarm.flocks == 0u {
    let loners = loner::family(index % FAMILIES, time);
    return Segment(loner::controlPoints(loners, index), wanderOf(loners.beat, index).t, loner::marker(loners, index).colour);
  }
  let strand = flock::family(index % FAMILIES, time);
  return Segment(flock::controlPoints(strand, index), wanderOf(strand.beat, index).t, flock::marker(strand, index).colour);
}
