// The car: rounded boxes, one an item, each a grid of 16 by 10 quads. It faces +Z.
import package::lib::frame::pixelAt;
import package::lib::quad::quadCorner;
import package::lib::sphere::onGlobe;
import package::scenes::coaster::sea::{Solid, solid, submerged};

struct Car {
  toWorld: mat4x4f,
}

var<uniform> car: Car;

alias Varyings = Solid;

const YELLOW = vec4f(0.9, 0.48, 0.01, 0.7);
const RED = vec4f(0.8, 0.04, 0.03, 0.6);
const RUBBER = vec4f(0.03, 0.03, 0.04, 0.3);

fn vertex(part: u32, corner: u32) -> Varyings {
  // The hull, nose, seat well, seat back, tail fin, two side stripes and four wheels.
  var centres = array(vec3f(0.0, 0.5, 0.0), vec3f(0.0, 0.48, 1.1), vec3f(0.0, 0.8, 0.0), vec3f(0.0, 0.98, -0.62), vec3f(0.0, 0.95, -1.25));
  var sizes = array(vec3f(0.66, 0.34, 1.45), vec3f(0.52, 0.32, 1.0), vec3f(0.48, 0.08, 0.6), vec3f(0.46, 0.36, 0.12), vec3f(0.04, 0.42, 0.3));
  var colours = array(YELLOW, YELLOW, RUBBER, RED, RED);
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
  let ball = onGlobe(vec2f(vec2u(quad % 16u, quad / 16u) + quadCorner(corner % 6u)) / vec2f(16.0, 10.0));
  // Pushes the ball out to x⁴ + y⁴ + z⁴ = 1, but for the nose, which stays round.
  let boxy = select(ball * inverseSqrt(length(ball * ball)), ball, part == 1u);
  let normal = select(boxy * boxy * boxy, ball, part == 1u) / size;
  // Far off, the car grows so that it can still be followed.
  let growth = max(7.0 * pixelAt(car.toWorld[3].xyz), 1.0);
  return solid((car.toWorld * vec4f((centre + boxy * size) * growth, 1.0)).xyz, (car.toWorld * vec4f(normalize(normal), 0.0)).xyz, colour);
}

fn fragment(in: Varyings) -> vec4f {
  return submerged(in);
}
