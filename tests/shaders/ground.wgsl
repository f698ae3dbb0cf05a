import midge::scenes::planet::patches::ground::groundVertex;

// The corners of the triangles that a frame draws: the way from the eye, and the level.
fn record(index: u32, part: u32) -> vec4f {
  let ground = groundVertex(index / 3u, index % 3u);
  return vec4f(ground.offset, ground.level);
}
