// A flat ring of dust, from radius 0.8 to 1, that turns about Y.
import midge::lib::hash::{inCube, scramble};
import midge::lib::sphere::onCircle;
import midge::lib::time::{Time, cycle};

struct Ring {
  colour: vec3f,
}

var<uniform> ring: Ring;

fn position(index: u32, time: Time) -> vec3f {
  let random = inCube(scramble(index));
  let around = onCircle(2.0 * fract(0.5 * random.x + cycle(time, -4)) - 1.0);
  let radius = 0.9 + 0.1 * random.y * abs(random.z);
  return vec3f(around.x, 0.0, around.y) * radius;
}

fn colour(index: u32, position: vec3f) -> vec3f {
  return ring.colour;
}
