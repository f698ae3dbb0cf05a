// A fish is a hierarchy of transforms:
//   fish: on its spline, facing +Z
//     body: sways
//       tail: hinged at the back, and beats
//       dorsal fin
//       two side fins: hinged at the flanks, and flap
import package::lib::colour::spectrum;
import package::lib::frame::{now, pixelAt};
import package::lib::hash::{childKey, scramble, unitFloat};
import package::lib::quad::quadCorner;
import package::lib::sphere::onGlobe;
import package::lib::time::cycle;
import package::lib::transform::{movedBy, scaledBy, turnedAboutY, turnedAboutZ};
import package::scenes::coaster::frustum::isOutOfSight;
import package::scenes::coaster::school::{FISH_REACH, SCHOOLS, WANDER, fishNode, shoal};
import package::scenes::coaster::sea::{Solid, TO_SUN, solid, submerged};
import package::scenes::wave::wave;

alias Varyings = Solid;

// The body is a grid of 6 by 4 quads. Then come four fins, of one quad for each face.
const BODY_QUADS = 24u;
const BODY = vec3f(0.1, 0.21, 0.45);

// A fin lies in the plane x = 0, and trails from its hinge toward -Z.
fn finNode(fin: u32, beat: vec2f) -> mat4x4f {
  if fin == 0u {
    return movedBy(vec3f(0.0, 0.0, -0.38)) * turnedAboutY(0.09 * beat.y) * scaledBy(vec3f(1.0, 0.24, 0.32));
  }
  if fin == 1u {
    return movedBy(vec3f(0.0, 0.14, 0.2)) * scaledBy(vec3f(1.0, 0.18, 0.42));
  }
  let side = select(-1.0, 1.0, fin == 2u);
  return movedBy(vec3f(0.08 * side, -0.06, 0.15)) * turnedAboutZ(-0.08 * side) * turnedAboutY(-side * (0.11 + 0.05 * beat.x)) * scaledBy(vec3f(1.0, 0.07, 0.2));
}

fn fishVertex(fish: u32, corner: u32) -> Solid {
  let school = fish % SCHOOLS;
  let schoolKey = childKey(scramble(shoal.seed), school);
  let fishKey = childKey(schoolKey + 1u, fish);
  let beat = wave(cycle(now(), 1) + unitFloat(fishKey));
  let body = fishNode(school, schoolKey, fishKey) * turnedAboutY(0.018 * beat.x);
  // From yellow through red to violet, which stand out against the water.
  let hue = 0.24 - 0.42 * fract(f32(school) * 0.41);

  let quad = corner / 6u;
  let grid = quadCorner(corner % 6u);
  if quad < BODY_QUADS {
    let ball = onGlobe(vec2f(vec2u(quad % 6u, quad / 6u) + grid) / vec2f(6.0, 4.0));
    // It is fuller toward the head, and pale underneath.
    let shape = ball * BODY * vec3f(vec2f(1.0 + 0.3 * ball.z), 1.0);
    let colour = mix(1.2 * spectrum(hue) + 0.04, vec3f(0.9), saturate(-0.1 - 0.7 * ball.y));
    // Scales catch the light from above, so a fish is bright even from underneath.
    let normal = normalize((body * vec4f(ball / BODY, 0.0)).xyz) + 0.65 * TO_SUN;
    return solid((body * vec4f(shape, 1.0)).xyz, normal, vec4f(colour, 0.35));
  }
  let node = body * finNode((quad - BODY_QUADS) / 2u, beat);
  let face = select(1.0, -1.0, quad % 2u == 1u);
  // The quad's corners are the hinge, one tip, the notch and the other tip.
  let outline = vec2f(face * (f32(grid.x) - f32(grid.y)), -f32(grid.x ^ grid.y) - 0.62 * f32(grid.x & grid.y));
  let normal = (node * vec4f(-face, 0.0, 0.0, 0.0)).xyz;
  return solid((node * vec4f(0.0, outline, 1.0)).xyz, 0.5 * normal + TO_SUN, vec4f(spectrum(hue + 0.07) + 0.1, 0.2));
}

fn vertex(fish: u32, corner: u32) -> Varyings {
  let lane = shoal.lanes[fish % SCHOOLS];
  // From far off, all fins but the tail are smaller than a pixel.
  let isTooSmall = corner >= 6u * (BODY_QUADS + 2u) && pixelAt(lane.xyz) > 0.2;
  if isTooSmall || isOutOfSight(lane.xyz, lane.w + shoal.spread.x + 2.0 * WANDER + FISH_REACH) {
    return solid(vec3f(0.0), vec3f(0.0), vec4f(0.0));
  }
  return fishVertex(fish, corner);
}

fn fragment(in: Varyings) -> vec4f {
  return submerged(in);
}
