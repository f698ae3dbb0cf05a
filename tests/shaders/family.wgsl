// A family of every kind of type, each part of which moves its markers.
import midge::lib::hash::{inCube, scramble};
import midge::lib::marker::Marker;
import midge::lib::time::{Time, cycle};

alias Turn = mat2x2f;

struct Arm {
  reach: vec3f,
  isBent: bool,
}

struct Star {
  time: Time,
  arms: array<Arm, 2u * SIDES + 1u>,
  turn: Turn,
  steps: array<vec2i, 2>,
  flips: vec2<bool>,
  // Its bits would be a NaN as a float.
  key: u32,
}

const SIDES = 1u;
const ARMS = 2u * SIDES + 1u;

fn family(id: u32, time: Time) -> Star {
  let key = scramble(id);
  let arms = array(Arm(inCube(key), id % 2u == 0u), Arm(inCube(key + 1u), id % 3u == 0u), Arm(inCube(key + 2u), true));
  let steps = array(vec2i(-i32(id % 5u), 1), vec2i(2, -i32(id % 7u)));
  return Star(time, arms, Turn(1.0, inCube(key).x, 0.2, 0.8), steps, vec2(id % 11u < 5u, id % 13u < 6u), key | 0x7f800001u);
}

fn marker(star: Star, index: u32) -> Marker {
  var held = star;
  let arm = held.arms[scramble(index) % ARMS];
  let flat = star.turn * arm.reach.xy * select(0.4, 0.7, arm.isBent) + 0.05 * vec2f(held.steps[index / 4096u % 2u]);
  let shift = 0.1 * inCube(star.key + index).xy + 0.3 * cycle(star.time, 0);
  return Marker(vec3f(select(flat, -flat, star.flips) + shift, arm.reach.z), vec3f(0.2, 0.5, 1.0));
}
