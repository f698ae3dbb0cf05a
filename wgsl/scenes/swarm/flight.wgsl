// Any one marker: in orbit with ORBIT, along a path with STREAM, and otherwise in free flight.
import package::lib::marker::FAMILIES;
import package::lib::sphere::sphericalSpline;
import package::lib::spline::{ControlPoints, catmullRom};
import package::lib::time::Time;
import package::scenes::swarm::{independent, orbit_flock, orbit_independent, stream};
import package::scenes::swarm::settings::swarm;
import package::scenes::swarm::shell::shellRadius;
import package::scenes::swarm::strand::{familyStrand, markerColour, strandPoints};
import package::scenes::swarm::wander::{markerWander, phaseOf};

struct Segment {
  // Unit vectors, in orbit.
  points: ControlPoints,
  t: f32,
  colour: vec3f,
  // 0 where a marker is about to jump, which a tail must not follow.
  presence: f32,
}

fn isOrbiting() -> bool {
  @if(ORBIT) return true;
  @if(!ORBIT) return false;
}

@if(STREAM)
fn segmentAt(index: u32, time: Time) -> Segment {
  let stretch = stream::family(index % FAMILIES, time);
  return Segment(stream::controlPoints(stretch, index), phaseOf(markerWander(stretch.beat, index)), stretch.colour, stretch.presence);
}

@if(!STREAM)
fn segmentAt(index: u32, time: Time) -> Segment {
  if swarm.flocks > 0u {
    let strand = familyStrand(index % FAMILIES, time, isOrbiting());
    let wander = markerWander(strand.beat, index);
    @if(ORBIT) let points = orbit_flock::controlPoints(strand, index);
    @if(!ORBIT) let points = strandPoints(strand, index);
    return Segment(points, phaseOf(wander), markerColour(strand.tail, wander), 1.0);
  }
  let group = independent::family(index % FAMILIES, time);
  let t = phaseOf(markerWander(group.beat, index));
  @if(ORBIT) let points = orbit_independent::controlPoints(group, index);
  @if(!ORBIT) let points = independent::controlPoints(group, index);
  return Segment(points, t, independent::colourAt(group, catmullRom(points, t)), 1.0);
}

// A control point's place in the world.
fn placed(point: vec3f) -> vec3f {
  @if(ORBIT) return point * shellRadius();
  @if(!ORBIT) return point;
}

fn pointOn(points: ControlPoints, t: f32) -> vec3f {
  @if(ORBIT) return placed(sphericalSpline(points, t));
  @if(!ORBIT) return catmullRom(points, t);
}

// The way on from `position`, which is the point at `t`. It is never quite zero.
fn headingOn(points: ControlPoints, t: f32, position: vec3f) -> vec3f {
  return (pointOn(points, t + 0.004) - position) / swarm.extent + vec3f(0.0, 0.0, 1e-9);
}
