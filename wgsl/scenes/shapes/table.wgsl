// All the shapes' records. A row holds TILE records for each of TILE families, which is just what one workgroup
// reads. With a column for each family, every marker would read from another page of memory.
import package::lib::marker::FAMILIES;

const TILE = 64u;

var cells: texture_2d<u32>;

// `rows` has the shape's first row, and how many it has, which is a power of two from TILE up.
fn recordOf(index: u32, rows: vec2u) -> vec4u {
  let turn = index / FAMILIES;
  let row = rows.x + (turn & (rows.y - TILE)) + index % FAMILIES / TILE;
  return textureLoad(cells, vec2u(turn % TILE * TILE + index % TILE, row), 0);
}
