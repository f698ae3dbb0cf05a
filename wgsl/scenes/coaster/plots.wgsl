// Where the reef grows: one thing in each cell of a grid that moves with the focus, so it never ends.
import package::lib::hash::{childKey, inCube};
import package::scenes::coaster::sand::focus;

const CELLS = 26u;
const CELL_METRES = 9.7;
const ROCK = 0u;
const CORAL = 1u;

struct Plot {
  at: vec2f,
  // From 0 to 1.
  size: f32,
  // Any kind but a rock or a coral is weed.
  kind: u32,
  key: u32,
}

fn plotOf(item: u32) -> Plot {
  let middle = focus();
  let cell = vec2i(floor(middle / CELL_METRES)) + vec2i(vec2u(item % CELLS, item / CELLS)) - i32(CELLS / 2u);
  let key = childKey(childKey(7u, bitcast<u32>(cell.x)), bitcast<u32>(cell.y));
  let random = inCube(key);
  let at = (vec2f(cell) + 0.5 + 0.5 * random.xy) * CELL_METRES;
  // Things shrink away toward the grid's edge, so that none pops up.
  let fading = 1.0 - smoothstep(0.3, 0.46, distance(at, middle) / (f32(CELLS) * CELL_METRES));
  return Plot(at, fading * (0.72 + 0.28 * random.z), key % 5u, key);
}
