// A lotus. Change a number, and watch.
// `position` says where each marker is.
import midge::lib::hash::{inCube, scramble};
import midge::lib::time::{Time, cycle};
import midge::lib::transform::turnedAboutZ;

struct Flower {
  petals: u32, // 34 (3 to 200)
  width: f32, // 0.26 (0.05 to 0.6) Of a petal
  open: f32, // 1.35 (0.2 to 2) How far petals lean
  curl: f32, // 0.5 (-1 to 1.5) How tips turn in
  heart: vec3f, // #ffc04d
  blade: vec3f, // #6a4dff
  tips: vec3f, // #ff5c9e
}
var<uniform> flower: Flower;

const TAU = 6.2831853;
const GOLDEN = 0.618034;

fn turned(p: vec2f, angle: f32) -> vec2f {
  let turn = turnedAboutZ(angle / TAU);
  return (turn * vec4f(p, 0.0, 0.0)).xy;
}

// A marker's own spot on its petal: x goes from 0
// to 1 along it, and y from -1 to 1 across.
fn onPetal(index: u32) -> vec2f {
  let random = inCube(scramble(index));
  var across = random.y;
  if random.z > 0.8 {
    across = sign(across); // On the edge
  } else if random.z > 0.0 {
    across = round(7.0 * across) / 7.0; // On a vein
  }
  let along = pow(abs(random.x) + 1e-6, 0.6);
  return vec2f(along, across);
}

// Each petal is turned from the last by the golden
// angle. Older ones are longer, and open further.
fn position(index: u32, time: Time) -> vec3f {
  let petal = f32(index % flower.petals);
  let age = sqrt((petal + 0.5) / f32(flower.petals));
  let spot = onPetal(index);

  // A flat petal, whose edges then rise to cup it.
  let size = 0.33 + 0.77 * age;
  let swell = spot.x * sqrt(spot.x);
  let outline = 4.0 * swell * (1.0 - swell);
  let side = size * flower.width * outline * spot.y;
  let flat = vec2f(-1.45 * side * side, size * spot.x);

  // Lean it out. `cycle` repeats every 2³ seconds.
  let breath = sin(TAU * cycle(time, -3) - 3.0 * age);
  var lean = age * (flower.open + 0.08 * breath);
  lean += flower.curl * (0.7 - spot.x);
  let profile = turned(flat, -lean);

  // Turn it round the stem, and toward the camera.
  let turn = fract(petal * GOLDEN + cycle(time, -6));
  let plan = turned(vec2f(profile.x, side), TAU * turn);
  let up = profile.y - 0.27;
  return vec3f(plan.x, turned(vec2f(up, plan.y), 0.5));
}

fn colour(index: u32, position: vec3f) -> vec3f {
  let along = onPetal(index).x;
  let inner = smoothstep(0.1, 0.45, along);
  let outer = smoothstep(0.45, 0.95, along);
  let blade = mix(flower.blade, flower.tips, outer);
  return mix(flower.heart, blade, inner);
}
