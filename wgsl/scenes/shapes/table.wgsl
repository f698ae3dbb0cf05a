// All the shapes' records. A row holds TILE records for each of TILE families, which is just what one workgroup
// reads. With a column for each family, every marker would read from another page of memory.
import package::lib::marker::FAMILIES;

const TILE = 64u;

var cells: texture_2d<u32>;

// Where a family's records of a shape are: their first row, and a mask for their others.
// The shape has a power of two of rows, from TILE up.
fn rowsOf(id: u32, firstRow: f32, rows: f32) -> vec2u {
  return vec2u(u32(firstRow) + id / TILE, u32(rows) - TILE);
}

fn recordOf(index: u32, rows: vec2u) -> vec4u {
  let turn = index / FAMILIES;
  return textureLoad(cells, vec2u(turn % TILE * TILE + index % TILE, rows.x + (turn & rows.y)), 0);
}
