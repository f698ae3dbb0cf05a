// Fully independent markers, with control points uniform in [-1, 1]³.
import package::lib::colour::spectrum;
import package::lib::hash::{CUBE_SCALE, goldenFloat};
import package::lib::marker::Marker;
import package::lib::spline::{ControlPoints, catmullRom};
import package::lib::time::Time;
import package::scenes::swarm::settings::swarm;
import package::scenes::swarm::wander::{Beat, beatAt, cubePoints, wanderOf};

const AMBER = vec3f(1.0, 0.5, 0.06);

struct Loners {
  beat: Beat,
  low: vec3f,
  high: vec3f,
}

fn family(id: u32, time: Time) -> Loners {
  if swarm.isCrowd == 0u {
    return Loners(beatAt(time), AMBER, AMBER);
  }
  let tint = 0.12 * goldenFloat(id);
  return Loners(beatAt(time), spectrum(0.6 - tint), spectrum(1.0 - tint));
}

fn controlPoints(loners: Loners, index: u32) -> ControlPoints {
  return cubePoints(wanderOf(loners.beat, index).pointKeys) * CUBE_SCALE;
}

// Colour goes by height, since colours by marker would average to grey.
fn colourAt(loners: Loners, position: vec3f) -> vec3f {
  return mix(loners.low, loners.high, saturate(0.5 + 0.7 * position.y));
}

fn marker(loners: Loners, index: u32) -> Marker {
  let wander = wanderOf(loners.beat, index);
  let position = catmullRom(cubePoints(wander.pointKeys), wander.t) * CUBE_SCALE;
  return Marker(position, colourAt(loners, position));
}
