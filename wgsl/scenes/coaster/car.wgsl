// The car: rounded boxes, one an item, each a grid of quads. It faces +Z.
import package::lib::frame::pixelAt;
import package::lib::quad::quadCorner;
import package::lib::sphere::onGlobe;
import package::scenes::coaster::sea::{Solid, solid, submerged};

struct Car {
  toWorld: mat4x4f,
}

var<uniform> car: Car;

alias Varyings = Solid;

const PARTS = 11u;
const COLUMNS = 32u;
const ROWS = 20u;

const YELLOW = vec4f(0.9, 0.48, 0.01, 0.7);
const RED = vec4f(0.8, 0.04, 0.03, 0.6);
const RUBBER = vec4f(0.03, 0.03, 0.04, 0.3);

fn vertex(part: u32, corner: u32) -> Varyings {
  // The hull, its middle stripe, seat well, seat back, tail fin, two side stripes and four wheels.
  var centres = array(vec3f(0.0, 0.5, 0.0), vec3f(0.0, 0.5, 0.0), vec3f(0.0, 0.8, 0.0), vec3f(0.0, 0.98, -0.62), vec3f(0.0, 0.95, -1.25));
  var sizes = array(vec3f(0.66, 0.34, 1.45), vec3f(0.1, 0.365, 1.47), vec3f(0.48, 0.08, 0.6), vec3f(0.46, 0.36, 0.12), vec3f(0.04, 0.42, 0.3));
  var colours = array(YELLOW, RED, RUBBER, RED, RED);
  let side = f32(part & 1u) * 2.0 - 1.0;
  var centre = vec3f(0.55 * side, 0.24, select(-0.85, 0.85, part >= 9u));
  var size = vec3f(0.17, 0.19, 0.19);
  var colour = RUBBER;
  if part < 5u {
    centre = centres[part];
    size = sizes[part];
    colour = colours[part];
  } else if part < 7u {
    centre = vec3f(0.6 * side, 0.58, 0.0);
    size = vec3f(0.12, 0.09, 1.2);
    colour = RED;
  }

  let quad = corner / 6u;
  let ball = onGlobe(vec2f(vec2u(quad % COLUMNS, quad / COLUMNS) + quadCorner(corner % 6u)) / vec2f(vec2u(COLUMNS, ROWS)));
  // Pushes the ball out to x⁴ + y⁴ + z⁴ = 1. The nose is longer, and round along Z.
  var boxy = ball * inverseSqrt(length(ball * ball));
  var normal = boxy * boxy * boxy;
  if part < 2u && ball.z > 0.0 {
    let girth = length(ball.xy * ball.xy) + 1e-9;
    boxy = ball * inverseSqrt(girth + ball.z * ball.z);
    normal = vec3f(ball.xy * ball.xy * ball.xy / girth, ball.z);
    size.z *= 1.5;
  }
  // Far off, the car grows so that it can still be followed.
  let growth = max(7.0 * pixelAt(car.toWorld[3].xyz), 1.0);
  return solid((car.toWorld * vec4f((centre + boxy * size) * growth, 1.0)).xyz, (car.toWorld * vec4f(normalize(normal / size), 0.0)).xyz, colour);
}

fn fragment(in: Varyings) -> vec4f {
  return submerged(in);
}
