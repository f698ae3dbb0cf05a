import midge::scenes::planet::patches::ground::groundVertex;

// The vertices of the tiles that a frame draws: the way from the eye, and the level.
fn record(index: u32, part: u32) -> vec4f {
  let ground = groundVertex(index / 81u, index % 81u);
  return vec4f(ground.offset, ground.level);
}
