// Fully independent markers, with control points uniform in [-1, 1]³.
import package::lib::hash::CUBE_SCALE;
import package::lib::marker::Marker;
import package::lib::palette::{Ramp, onRamp, ramp};
import package::lib::spline::{ControlPoints, scaledWeights};
import package::lib::time::Time;
import package::scenes::swarm::settings::swarm;
import package::scenes::swarm::wander::{Beat, beatAt, cubePoints, markerWander};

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
  return cubePoints(markerWander(group.beat, index).pointKeys) * CUBE_SCALE;
}

// Colour goes by height, since colours by marker would average to grey.
fn colourAt(group: Group, position: vec3f) -> vec3f {
  return onRamp(group.colours, clamp(-1.4 * position.y, -1.0, 1.0));
}

fn marker(group: Group, index: u32) -> Marker {
  let wander = markerWander(group.beat, index);
  let position = cubePoints(wander.pointKeys) * scaledWeights(wander.t, CUBE_SCALE);
  return Marker(position, colourAt(group, position));
}
