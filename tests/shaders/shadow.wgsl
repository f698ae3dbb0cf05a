import midge::scenes::planet::patches::ground::groundVertex;
import midge::scenes::planet::shadows::shadow::shadowDepth;

// For each vertex that a frame draws: the way from the eye, and then its level and its depth in shadow.
fn record(index: u32, part: u32) -> vec4f {
  let ground = groundVertex(index / 81u, index % 81u);
  return select(vec4f(ground.level, shadowDepth(ground), 0.0, 0.0), vec4f(ground.offset, 0.0), part == 0u);
}
