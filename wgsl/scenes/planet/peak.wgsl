// Keeps the point furthest from the centre in each block of cells. Repeated, it finds the highest peak.
import package::lib::table::recordAt;

const BLOCK = 8;

var points: texture_2d<u32>;

fn record(cell: vec2u) -> vec4f {
  let last = vec2i(textureDimensions(points)) - 1;
  var highest = vec3f(0.0);
  for (var i = 0; i < BLOCK * BLOCK; i++) {
    let point = recordAt(points, min(vec2i(cell) * BLOCK + vec2i(i % BLOCK, i / BLOCK), last)).xyz;
    highest = select(highest, point, dot(point, point) > dot(highest, highest));
  }
  return vec4f(highest, 0.0);
}
