// A barrel of planks round the track. Its rings run out along the outside, round the far lip, back along the
// inside and round the near lip. An item is the band between two of them.
import package::lib::frame::{frame, toClip};
import package::lib::materials::wood;
import package::lib::noise::stripes;
import package::lib::quad::quadCorner;
import package::lib::sphere::onCircle;
import package::scenes::coaster::plan::{TUNNEL_AXIS, TUNNEL_RADIUS, placeAt, plan};
import package::scenes::coaster::sea::{SOLID_CLEARING, Solid, fogged, submerged};

// A side is then within 3 mm of the circle.
const TUNNEL_SIDES = 72u;
const WALL_BANDS = 48u;
const LIP_BANDS = 6u;
const BOARDS = 32.0;
const HALF_WALL = 0.175;
const HOOP_METRES = 6.0;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  // Metres along, boards round, and how far inside the tunnel it is from 0 to 1.
  @location(2) place: vec3f,
}

fn vertex(band: u32, corner: u32) -> Varyings {
  const HALF = WALL_BANDS + LIP_BANDS;
  let quad = quadCorner(corner % 6u);
  let ring = (band + quad.y) % (2u * HALF);
  let isInner = ring >= HALF;
  let run = f32(min(ring % HALF, WALL_BANDS)) / f32(WALL_BANDS);
  let steps = select(run, 1.0 - run, isInner) * f32(plan.tunnelSteps);
  let place = placeAt(plan.tunnelStart + u32(steps), fract(steps));

  // The normal's parts outward and forward. A lip is half a circle.
  let facing = onCircle(f32(max(ring % HALF, WALL_BANDS) - WALL_BANDS) / f32(LIP_BANDS)) * select(1.0, -1.0, isInner);
  let side = corner / 6u + quad.x;
  let outward = place.axes * vec3f(onCircle(f32(side % TUNNEL_SIDES) * (2.0 / f32(TUNNEL_SIDES)) - 1.0), 0.0);
  let normal = facing.x * outward + facing.y * place.axes[2];
  let position = place.position + TUNNEL_AXIS * place.axes[1] + (TUNNEL_RADIUS - HALF_WALL) * outward + HALF_WALL * normal;
  let depth = min(steps, f32(plan.tunnelSteps) - steps) * plan.spacing;
  let inside = f32(isInner) * saturate(depth / 7.0);
  return Varyings(toClip(position), position, normal, vec3f(steps * plan.spacing, f32(side) * BOARDS / f32(TUNNEL_SIDES), inside));
}

fn fragment(in: Varyings) -> vec4f {
  let along = in.place.x;
  let boards = in.place.y;
  let board = floor(boards);
  // Each board is cut from its own part of the trunk.
  let grain = wood(vec3f(0.45 * along + 3.65 * board, 0.9 * boards, 1.0), 3u);
  let gap = pow(stripes(boards + 0.5, fwidth(boards)) + 1e-4, 40.0);
  let beat = abs(fract(along / HOOP_METRES) - 0.5) * HOOP_METRES;
  let pixel = fwidth(along) + 0.01;
  let hoop = 1.0 - smoothstep(0.16, 0.16 + pixel, beat);
  let colour = mix(grain, vec3f(0.36, 0.18, 0.07), 0.4) * (0.8 + 0.4 * fract(board * 0.618)) * (1.0 - 0.7 * gap);

  let daylit = submerged(Solid(in.clip, in.position, in.normal, vec4f(mix(1.2 * colour, vec3f(0.05), hoop), 0.05 + 0.4 * hoop)));
  // Inside, every hoop holds a strip of light, which glows on the boards beside it.
  let strip = (1.0 - smoothstep(0.05, 0.05 + pixel, beat)) * 2.5 + 0.5 / (1.0 + 60.0 * beat * beat);
  let lamplit = vec3f(1.5, 1.0, 0.55) * (colour * (1.0 - 0.8 * hoop) * (0.08 + 1.5 / (1.0 + 1.6 * beat * beat)) + strip);
  let offset = in.position - frame.eye;
  return mix(daylit, fogged(lamplit, normalize(offset), 0.3 * length(offset), SOLID_CLEARING), saturate(in.place.z));
}
