// Fully independent markers, with control points uniform in [-1, 1]³.
import package::lib::hash::{CUBE_SCALE, goldenFloat};
import package::lib::marker::Marker;
import package::lib::spline::{ControlPoints, catmullRom};
import package::lib::time::Time;
import package::scenes::swarm::settings::swarm;
import package::scenes::swarm::wander::{Beat, beatAt, cubePoints, markerWander};

// Plain constants, since WebGL2 works out the family again for every marker.
const AMBER = vec3f(1.0, 0.5, 0.06);
const AZURE = vec3f(0.01, 0.07, 0.91);
const MINT = vec3f(0.01, 0.45, 0.42);
const ROSE = vec3f(0.96, 0.01, 0.03);
const ORCHID = vec3f(0.47, 0.01, 0.26);

// What the markers of a family share.
struct Group {
  beat: Beat,
  low: vec3f,
  high: vec3f,
}

fn family(id: u32, time: Time) -> Group {
  let beat = beatAt(time);
  if swarm.isCrowd == 0u {
    return Group(beat, AMBER, AMBER);
  }
  let tint = goldenFloat(id);
  return Group(beat, mix(AZURE, MINT, tint), mix(ROSE, ORCHID, tint));
}

fn controlPoints(group: Group, index: u32) -> ControlPoints {
  return cubePoints(markerWander(group.beat, index).pointKeys) * CUBE_SCALE;
}

// Colour goes by height, since colours by marker would average to grey.
fn colourAt(group: Group, position: vec3f) -> vec3f {
  return mix(group.low, group.high, saturate(0.5 + 0.7 * position.y));
}

fn marker(group: Group, index: u32) -> Marker {
  let wander = markerWander(group.beat, index);
  let position = catmullRom(cubePoints(wander.pointKeys), wander.t) * CUBE_SCALE;
  return Marker(position, colourAt(group, position));
}
