import midge::scenes::planet::patches::ground::groundVertex;
import midge::scenes::planet::shadows::shadow::horizonOverSun;

// For each vertex that a frame draws: the way from the eye, and then its level and how far its horizon is over the sun.
fn record(index: u32, part: u32) -> vec4f {
  let ground = groundVertex(index / 81u, index % 81u);
  return select(vec4f(ground.level, horizonOverSun(ground), 0.0, 0.0), vec4f(ground.offset, 0.0), part == 0u);
}
