// Makes one level from the one before. A record is a position and, in w, a second fractal for colouring.
import package::lib::table::recordAt;
import package::scenes::planet::lattice::{cellToPoint, stepToParents};
import package::scenes::planet::midpoint::{midpoint, vertexRandom};

struct Subdivision {
  level: u32,
  seed: u32,
  // The most that this level moves a radius, and the second fractal.
  bump: f32,
  mottle: f32,
}

var<uniform> subdivision: Subdivision;
var parents: texture_2d<u32>;

fn record(cell: vec2u) -> vec4f {
  let level = subdivision.level;
  let n = 1 << level;
  let point = cellToPoint(vec2i(cell), n);
  let step = stepToParents(vec2i(cell), n);
  let a = recordAt(parents, (vec2i(cell) + step) >> vec2u(1u));
  let b = recordAt(parents, (vec2i(cell) - step) >> vec2u(1u));
  let random = vertexRandom(point, level, subdivision.seed);
  let position = midpoint(a.xyz, b.xyz, subdivision.bump * random.x);
  let born = vec4f(position, 0.5 * (a.w + b.w) + subdivision.mottle * random.y);
  return select(born, a, all(step == vec2i(0)));
}
