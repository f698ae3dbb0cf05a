// Flocks in free flight. A spline is linear in its points, so a marker's is the sum of three: its leader's, its
// strand's and its own. The first two are made ready once for the family.
import package::lib::marker::Marker;
import package::lib::time::Time;
import package::scenes::swarm::knot::{Curve, curveThrough, onCurve};
import package::scenes::swarm::strand::{Tail, familyStrand, markerColour, markerSpread};
import package::scenes::swarm::wander::{Beat, doubledPlace, markerWander};

struct FlyingStrand {
  beat: Beat,
  tail: Tail,
  leader: Curve,
  offset: Curve,
}

fn family(id: u32, time: Time) -> FlyingStrand {
  let strand = familyStrand(id, time, false);
  let k = strand.knots;
  let leader = curveThrough(array(k[0].leader, k[1].leader, k[2].leader, k[3].leader, k[4].leader));
  let offset = curveThrough(array(k[0].offset, k[1].offset, k[2].offset, k[3].offset, k[4].offset));
  return FlyingStrand(strand.beat, strand.tail, leader, offset);
}

fn marker(strand: FlyingStrand, index: u32) -> Marker {
  let wander = markerWander(strand.beat, index);
  let spread = markerSpread(strand.tail, wander, 0.5);
  let onStrand = onCurve(strand.leader, wander.sinceKnot) + spread.flare * onCurve(strand.offset, wander.sinceKnot);
  return Marker(onStrand + spread.dust * doubledPlace(strand.beat, wander, 1.0), markerColour(strand.tail, wander));
}
