import package::lib::hash::{childKey, inCube, scramble};
import package::lib::sphere::onCircle;

struct Starfield {
  seed: u32,
  // The engine's time, modulo `FLIGHT_SECONDS`.
  globalTime: f32,
}

var<uniform> starfield: Starfield;

const FLIGHT_SECONDS = 3.0;

struct Star {
  aim: vec2f,
  offset: f32,
  position: vec3f,
  // In CSS pixels.
  diameter: f32,
  colour: vec3f,
}

// At full saturation and value, for a hue in sixths of a turn from red to blue.
fn hueColour(sixths: f32) -> vec3f {
  return saturate(vec3f(2.0 - sixths, 2.0 - abs(sixths - 2.0), sixths - 2.0));
}

fn starAt(index: u32) -> Star {
  let random = inCube(childKey(scramble(starfield.seed), index));
  // Uniform in the unit disc. A square would show as a square tunnel.
  let aim = onCircle(random.x) * sqrt(0.5 + 0.5 * random.y);
  let offset = min(0.5 + 0.5 * random.z, 0.9999999) * FLIGHT_SECONDS;
  let flights = (starfield.globalTime + offset) / FLIGHT_SECONDS;
  let u = flights - f32(flights >= 1.0);
  return Star(aim, offset, vec3f(u * aim, 2.0 * u - 1.0), 1.0 + 3.0 * u, hueColour(4.0 * (1.0 - u)));
}
