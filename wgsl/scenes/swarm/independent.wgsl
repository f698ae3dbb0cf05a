// Fully independent markers, with control points uniform in [-1, 1]³.
import package::lib::frame::frame;
import package::lib::hash::{CUBE_SCALE, goldenFloat};
import package::lib::marker::Marker;
import package::lib::palette::palette;
import package::lib::spline::{ControlPoints, scaledWeights};
import package::lib::time::Time;
import package::scenes::swarm::settings::swarm;
import package::scenes::swarm::wander::{Beat, beatAt, cubePoints, markerWander};

const AMBER = vec3f(1.0, 0.5, 0.06);

// Colours for the bottom, the middle and the top. Each family has a `tint` of its own, so that all of a long palette shows.
fn threeStops(tint: f32) -> mat3x3f {
  if frame.paletteSize == 0.0 {
    let low = mix(vec3f(0.01, 0.07, 0.91), vec3f(0.01, 0.45, 0.42), tint);
    let high = mix(vec3f(0.96, 0.01, 0.03), vec3f(0.47, 0.01, 0.26), tint);
    return mat3x3f(low, 0.5 * (low + high), high);
  }
  if frame.paletteSize == 3.0 {
    return mat3x3f(frame.palette[2].rgb, frame.palette[1].rgb, frame.palette[0].rgb);
  }
  let reach = max(0.33 - 1.0 / frame.paletteSize, 0.0);
  return mat3x3f(palette(1.0 - reach * tint), palette(0.5 + reach * (tint - 0.5)), palette(reach * tint));
}

// What the markers of a family share.
struct Group {
  beat: Beat,
  // The colour at the bottom, and what is added to it by the middle and then by the top.
  low: vec3f,
  toMiddle: vec3f,
  toHigh: vec3f,
}

fn family(id: u32, time: Time) -> Group {
  let beat = beatAt(time);
  let stops = threeStops(goldenFloat(id));
  if swarm.isCrowd == 0u {
    return Group(beat, select(stops[2], AMBER, frame.paletteSize == 0.0), vec3f(0.0), vec3f(0.0));
  }
  return Group(beat, stops[0], stops[1] - stops[0], stops[2] - stops[1]);
}

fn controlPoints(group: Group, index: u32) -> ControlPoints {
  return cubePoints(markerWander(group.beat, index).pointKeys) * CUBE_SCALE;
}

// Colour goes by height, since colours by marker would average to grey.
fn colourAt(group: Group, position: vec3f) -> vec3f {
  return group.low + group.toMiddle * saturate(1.0 + 1.4 * position.y) + group.toHigh * saturate(1.4 * position.y);
}

fn marker(group: Group, index: u32) -> Marker {
  let wander = markerWander(group.beat, index);
  let position = cubePoints(wander.pointKeys) * scaledWeights(wander.t, CUBE_SCALE);
  return Marker(position, colourAt(group, position));
}
