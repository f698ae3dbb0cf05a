// Rocks, corals and tufts of weed, one an item.
import package::lib::colour::spectrum;
import package::lib::frame::now;
import package::lib::hash::{childKey, inCube, unitFloat};
import package::lib::noise::noise;
import package::lib::quad::quadCorner;
import package::lib::sphere::{onCircle, onGlobe};
import package::lib::time::cycle;
import package::scenes::coaster::frustum::isOutOfSight;
import package::scenes::coaster::plots::{CORAL, Plot, ROCK, plotOf};
import package::scenes::coaster::relief::{DUNE_DEPTH, HEADROOM, bankNoise, banks, dunes, relief};
import package::scenes::coaster::sand::isEyeBuried;
import package::scenes::coaster::sea::{FLOOR_CLEARING, Solid, solid, sunlit};
import package::scenes::wave::wave;

// A grid of quads: round a lump, or up six blades with two faces each.
const REEF_COLUMNS = 12u;
const REEF_ROWS = 4u;
const TALLEST = 3.8;

alias Varyings = Solid;

fn reefVertex(plot: Plot, corner: u32) -> Solid {
  let dune = dunes(plot.at);
  let ground = dune + banks(plot.at, bankNoise(plot.at));
  // On a crest things stay low, to keep clear of the track.
  let size = plot.size * min((HEADROOM - dune.x) / (TALLEST + 0.5), 1.0);
  let quad = vec2u(corner / 6u % REEF_COLUMNS, corner / 6u / REEF_COLUMNS);
  let grid = quadCorner(corner % 6u);
  let shares = vec2f(quad + grid) / vec2f(vec2u(REEF_COLUMNS, REEF_ROWS));

  var offset: vec3f;
  var normal: vec3f;
  var colour: vec3f;
  if plot.kind <= CORAL {
    // More than half a ball, so that its rim is well under the sand.
    normal = onGlobe(vec2f(shares.x, 0.4 + 0.6 * shares.y)).yzx;
    let bulge = noise(1.05 * normal + 9.0 * inCube(plot.key));
    offset = normal * (1.0 + 0.25 * bulge) * select(vec3f(1.3, 1.3, 1.3), vec3f(2.3, 1.4, 1.9), plot.kind == ROCK);
    colour = select(0.7 * spectrum(0.85 + 0.33 * unitFloat(plot.key << 9u)) + 0.08, vec3f(0.27, 0.25, 0.2), plot.kind == ROCK);
    colour *= 0.55 + 0.5 * normal.y + 0.25 * bulge;
  } else {
    let blade = inCube(childKey(plot.key, quad.x / 2u));
    let height = shares.y;
    let across = onCircle(blade.z) * select(1.0, -1.0, quad.x % 2u == 1u);
    let sway = wave(cycle(now(), -2) + 0.2 * blade.x + 0.01 * plot.at.x - 0.5 * height + 9.0);
    let flat = blade.xy * (0.5 + 0.7 * height) + 0.4 * height * sway + across * (f32(grid.x) - 0.5) * (0.5 + height) * (1.0 - height) * 0.6;
    offset = vec3f(flat.x, height * (TALLEST - 0.6 + 0.6 * blade.x) - 0.3, flat.y);
    normal = vec3f(-across.y, 1.0, across.x);
    colour = mix(vec3f(0.02, 0.14, 0.04), vec3f(0.3, 0.55, 0.08), height);
  }
  // It is sheared to lie on the slope.
  offset.y += dot(ground.yz, offset.xz);
  return solid(vec3f(plot.at.x, relief.crest + ground.x, plot.at.y) + size * offset, normal, vec4f(colour, 0.0));
}

fn vertex(item: u32, corner: u32) -> Varyings {
  let plot = plotOf(item);
  let span = relief.bankHeight + DUNE_DEPTH;
  let roughly = vec3f(plot.at.x, relief.crest - DUNE_DEPTH + 0.5 * span, plot.at.y);
  if plot.size == 0.0 || isOutOfSight(roughly, 0.5 * span + 2.0 * TALLEST) || isEyeBuried() {
    return solid(vec3f(0.0), vec3f(0.0), vec4f(0.0));
  }
  return reefVertex(plot, corner);
}

fn fragment(in: Varyings) -> vec4f {
  return sunlit(in, FLOOR_CLEARING);
}
