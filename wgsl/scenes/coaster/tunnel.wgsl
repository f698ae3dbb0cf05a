// A barrel of planks round the track. Its bands run out along the outside and back along the inside.
import package::lib::frame::{frame, toClip};
import package::lib::materials::wood;
import package::lib::noise::stripes;
import package::lib::quad::quadCorner;
import package::lib::sphere::onCircle;
import package::scenes::coaster::plan::{placeAt, plan};
import package::scenes::coaster::sea::{Solid, fogged, submerged};

const PLANKS = 16.0;
const RADIUS = 2.9;
const WALL = 0.35;
const AXIS_HEIGHT = 1.4;
const HOOP_METRES = 6.0;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  // Metres along, planks round, and how far inside the tunnel it is from 0 to 1.
  @location(2) place: vec3f,
}

fn vertex(band: u32, corner: u32) -> Varyings {
  let quad = quadCorner(corner % 6u);
  let ring = (band + quad.y) % (2u * plan.tunnelSteps + 2u);
  let isInner = ring > plan.tunnelSteps;
  let step = select(ring, 2u * plan.tunnelSteps + 1u - ring, isInner);
  let place = placeAt(plan.tunnelStart + step, 0.0);
  let plank = f32(corner / 6u + quad.x);
  let outward = place.axes * vec3f(onCircle(plank * (2.0 / PLANKS) - 1.0), 0.0);
  let position = place.position + AXIS_HEIGHT * place.axes[1] + outward * (RADIUS + select(WALL, 0.0, isInner));
  let depth = f32(min(step, plan.tunnelSteps - step)) * plan.spacing;
  let inside = f32(isInner) * saturate(depth / 7.0);
  return Varyings(toClip(position), position, select(outward, -outward, isInner), vec3f(f32(step) * plan.spacing, plank, inside));
}

fn fragment(in: Varyings) -> vec4f {
  let along = in.place.x;
  let boards = 2.0 * in.place.y;
  let board = floor(boards);
  // Each board is cut from its own part of the trunk.
  let grain = wood(vec3f(0.9 * along + 7.3 * board, 0.9 * boards, 1.0) * vec3f(0.5, 1.0, 1.0), 3u);
  let gap = pow(stripes(boards, fwidth(boards)) + 1e-4, 24.0);
  let beat = abs(fract(along / HOOP_METRES) - 0.5) * HOOP_METRES;
  let hoop = 1.0 - smoothstep(0.16, 0.16 + fwidth(along) + 0.01, beat);
  let colour = grain * (0.85 + 0.35 * fract(board * 0.618)) * (1.0 - 0.8 * gap);

  let daylit = submerged(Solid(in.clip, in.position, in.normal, vec4f(mix(1.2 * colour, vec3f(0.05), hoop), 0.05)));
  // Inside, every hoop is a lamp.
  let lamplit = vec3f(1.5, 1.05, 0.6) * mix(colour * (0.22 + 1.3 / (1.0 + 1.2 * beat * beat)), vec3f(1.2), hoop);
  let offset = in.position - frame.eye;
  return mix(daylit, fogged(lamplit, normalize(offset), 0.3 * length(offset), 7.0), saturate(in.place.z));
}
