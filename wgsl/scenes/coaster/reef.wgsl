// Rocks, corals and tufts of weed: one in each cell of a grid that moves with the eye, so it never ends.
import package::lib::colour::spectrum;
import package::lib::frame::{frame, now};
import package::lib::hash::{childKey, inCube, unitFloat};
import package::lib::noise::noise;
import package::lib::quad::quadCorner;
import package::lib::sphere::{onCircle, onGlobe};
import package::lib::time::cycle;
import package::scenes::coaster::sea::{Solid, sea, solid, submerged};

const CELLS = 28;
const CELL_METRES = 10.0;

alias Varyings = Solid;

// A grid of 8 by 4 quads: round a lump, or up four blades with two faces each.
fn vertex(item: u32, corner: u32) -> Varyings {
  // From far off, the reef stays under the track.
  let middle = frame.eye.xz * (1.0 - smoothstep(1.0, 1.3, length(frame.eye) / sea.radius));
  let cell = vec2i(floor(middle / CELL_METRES)) + vec2i(i32(item) % CELLS, i32(item) / CELLS) - CELLS / 2;
  let key = childKey(childKey(7u, bitcast<u32>(cell.x)), bitcast<u32>(cell.y));
  let random = inCube(key);
  let place = (vec2f(cell) + 0.5 + 0.5 * random.xy) * CELL_METRES;
  let foot = vec3f(place.x, sea.floor, place.y);
  // Things shrink away toward the grid's edge, so that none pops up.
  let fading = 1.0 - smoothstep(0.3, 0.46, distance(place, middle) / (f32(CELLS) * CELL_METRES));
  let size = fading * (0.75 + 0.25 * random.z);

  let quad = vec2u(corner / 6u % 8u, corner / 48u);
  let grid = quadCorner(corner % 6u);
  let kind = key % 5u;
  if kind < 2u {
    let dome = onGlobe(vec2f(quad + grid) / vec2f(8.0, 8.0) + vec2f(0.0, 0.5)).yzx;
    let lump = dome * (1.0 + 0.35 * noise(1.7 * dome + 9.0 * random)) * size * select(vec3f(2.4, 1.5, 1.9), vec3f(1.2, 1.3, 1.2), kind == 1u);
    let colour = select(vec3f(0.24, 0.22, 0.2), 0.8 * spectrum(0.8 + 0.38 * unitFloat(key << 9u)) + 0.06, kind == 1u);
    return solid(foot + lump, dome, vec4f(colour * (0.45 + 0.6 * dome.y), 0.0));
  }

  let blade = inCube(childKey(key, quad.x / 2u));
  let height = f32(quad.y + grid.y) / 4.0;
  let across = onCircle(blade.z) * select(1.0, -1.0, quad.x % 2u == 1u);
  let sway = onCircle(2.0 * fract(cycle(now(), -2) + 0.2 * blade.x + 0.01 * place.x - 0.5 * height + 9.0) - 1.0);
  let flat = blade.xy * (0.5 + 0.7 * height) + 0.4 * height * sway + across * (f32(grid.x) - 0.5) * (0.5 + height) * (1.0 - height) * 0.7;
  let colour = mix(vec3f(0.02, 0.16, 0.04), vec3f(0.3, 0.6, 0.08), height);
  return solid(foot + size * vec3f(flat.x, height * (3.2 + 0.6 * blade.x), flat.y), vec3f(-across.y, 1.0, across.x), vec4f(colour, 0.0));
}

fn fragment(in: Varyings) -> vec4f {
  return submerged(in);
}
