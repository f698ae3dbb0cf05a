// Fully independent markers, with control points uniform in [-1, 1]³.
import package::lib::hash::CUBE_SCALE;
import package::lib::marker::Marker;
import package::lib::palette::{Ramp, onRamp, ramp};
import package::lib::spline::ControlPoints;
import package::lib::time::Time;
import package::scenes::swarm::settings::swarm;
import package::scenes::swarm::wander::{Beat, beatAt, cubePoints, doubledPlace, markerWander, pointKeys};

// What the markers of a family share.
struct Group {
  beat: Beat,
  colours: Ramp,
}

fn family(id: u32, time: Time) -> Group {
  let colours = ramp();
  // A marker on show alone keeps one colour.
  let varies = f32(swarm.isCrowd);
  return Group(beatAt(time), Ramp(colours.middle, varies * colours.slope, varies * colours.bend));
}

fn controlPoints(group: Group, index: u32) -> ControlPoints {
  return cubePoints(pointKeys(group.beat, markerWander(group.beat, index))) * CUBE_SCALE;
}

// Colour goes by height, since colours by marker would average to grey.
fn colourAt(group: Group, position: vec3f) -> vec3f {
  // -1.4 y, held to ±1. In software this is quicker than `clamp`.
  let height = abs(0.5 - 0.7 * position.y) - abs(0.5 + 0.7 * position.y);
  return onRamp(group.colours, height);
}

fn marker(group: Group, index: u32) -> Marker {
  let position = doubledPlace(group.beat, markerWander(group.beat, index), 0.5 * CUBE_SCALE);
  return Marker(position, colourAt(group, position));
}
