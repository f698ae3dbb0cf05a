// A lotus. Each petal is turned from the last by the golden angle, as in a
// sunflower, and the older ones are longer and have opened further.
import midge::lib::hash::{goldenFloat, inCube, scramble};
import midge::lib::time::{Time, cycle};

struct Flower {
  petals: u32, // 34 (3 to 200)
  width: f32, // 0.26 (0.05 to 0.6) Of a petal, against its length
  open: f32, // 1.35 (0.2 to 2) How far the outer petals lean
  curl: f32, // 0.5 (-1 to 1.5) How much their tips turn in
  heart: vec3f, // #ffc04d
  blade: vec3f, // #6a4dff
  tips: vec3f, // #ff5c9e
}
var<uniform> flower: Flower;

const TAU = 6.2831853;

fn turned(point: vec2f, angle: f32) -> vec2f {
  return point * cos(angle) + vec2f(-point.y, point.x) * sin(angle);
}

// x is from 0 to 1 along a petal, and y from -1 to 1 across it.
fn onPetal(index: u32) -> vec2f {
  let random = inCube(scramble(index));
  // Some markers line up in veins, and some along the edge.
  var across = select(random.y, round(7.0 * random.y) / 7.0, random.z > 0.0);
  across = select(across, sign(random.y), random.z > 0.8);
  return vec2f(pow(abs(random.x) + 1e-6, 0.6), across);
}

fn position(index: u32, time: Time) -> vec3f {
  let petal = index % flower.petals;
  let age = sqrt((f32(petal) + 0.5) / f32(flower.petals));
  let spot = onPetal(index);

  let size = 0.4 + 0.92 * age;
  let breath = 0.08 * sin(TAU * (cycle(time, -3) - 0.5 * age));
  let lean = age * (flower.open + breath) + flower.curl * (0.7 - spot.x);
  let outline = sin(3.14159 * spot.x * sqrt(spot.x));
  let side = size * flower.width * outline * spot.y;
  // The edges of a petal rise, which cups it.
  let profile = turned(vec2f(-1.3 * side * side, size * spot.x), -lean);

  let angle = TAU * (goldenFloat(petal) + cycle(time, -6));
  let plan = turned(vec2f(profile.x, side), angle);
  // Tip it toward the camera.
  return vec3f(plan.x, turned(vec2f(profile.y - 0.3, plan.y), 0.5));
}

fn colour(index: u32, position: vec3f) -> vec3f {
  let along = onPetal(index).x;
  let blade = mix(flower.blade, flower.tips, smoothstep(0.45, 0.95, along));
  return mix(flower.heart, blade, smoothstep(0.1, 0.45, along));
}
