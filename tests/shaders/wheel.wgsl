// Markers go round a circle about the Z axis, or the Y axis, each strewn a little way from it.
import midge::lib::hash::{inCube, scramble};
import midge::lib::sphere::onCircle;
import midge::lib::time::{Time, toSeconds};

struct Wheel {
  colour: vec3f,
  centre: vec3f,
  scatter: vec3f,
  radius: f32,
  // In turns a second.
  rate: f32,
  isLevel: u32,
  // After so many turns a marker jumps back to the start.
  turns: f32,
}

var<uniform> wheel: Wheel;

fn position(index: u32, time: Time) -> vec3f {
  let turns = fract(toSeconds(time) * wheel.rate / wheel.turns) * wheel.turns;
  let point = wheel.radius * onCircle(2.0 * (turns - round(turns)));
  let onRim = select(vec3f(point, 0.0), vec3f(point.x, 0.0, point.y), wheel.isLevel != 0u);
  return wheel.centre + onRim + wheel.scatter * inCube(scramble(index));
}

fn colour(index: u32, position: vec3f) -> vec3f {
  return wheel.colour;
}
