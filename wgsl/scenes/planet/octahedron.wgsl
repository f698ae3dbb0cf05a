// Level 0, which subdivide.wgsl starts from.
import package::scenes::planet::lattice::cellToPoint;

fn record(cell: vec2u) -> vec4f {
  return vec4f(vec3f(cellToPoint(vec2i(cell), 1)), 0.0);
}
