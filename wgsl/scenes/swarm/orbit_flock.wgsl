// Flocks in orbit. A marker's control points are scattered round its leader's, and put back on the sphere.
import package::lib::marker::Marker;
import package::lib::sphere::sphericalSpline;
import package::lib::spline::ControlPoints;
import package::lib::time::Time;
import package::scenes::swarm::strand::{Strand, familyStrand, markerColour, strandPoints};
import package::scenes::swarm::shell::shellRadius;
import package::scenes::swarm::wander::{markerWander, phaseOf};

struct OrbitingStrand {
  strand: Strand,
  radius: f32,
}

fn family(id: u32, time: Time) -> OrbitingStrand {
  return OrbitingStrand(familyStrand(id, time, true), shellRadius());
}

fn controlPoints(strand: Strand, index: u32) -> ControlPoints {
  let points = strandPoints(strand, index);
  return ControlPoints(normalize(points[0]), normalize(points[1]), normalize(points[2]), normalize(points[3]));
}

fn marker(orbiting: OrbitingStrand, index: u32) -> Marker {
  let wander = markerWander(orbiting.strand.beat, index);
  let up = sphericalSpline(controlPoints(orbiting.strand, index), phaseOf(wander));
  return Marker(up * orbiting.radius, markerColour(orbiting.strand.tail, wander));
}
