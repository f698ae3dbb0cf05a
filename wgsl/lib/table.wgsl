// A kernel's record of four floats.
fn recordAt(table: texture_2d<u32>, cell: vec2i) -> vec4f {
  return bitcast<vec4f>(textureLoad(table, cell, 0));
}
