// A patch is a square of the lattice's grid at some level. Its vertices fill one row of each atlas.
import package::lib::table::listedBits;
import package::scenes::planet::lattice::{FINEST_LEVEL, cellToPoint};

// Squares along a patch's side.
const PATCH_SIDE = 16;

// For each row of the atlases: its patch's first cell, and its level.
var patches: texture_2d<u32>;

struct Site {
  // On the lattice of the finest level.
  point: vec3i,
  level: u32,
}

fn finestPoint(cell: vec2i, level: u32) -> vec3i {
  return cellToPoint(cell, 1 << level) * (1 << (FINEST_LEVEL - level));
}

fn atlasCell(within: vec2i, row: u32) -> vec2i {
  return vec2i(within.y * (PATCH_SIDE + 1) + within.x, i32(row));
}

// The vertex that a cell of an atlas is for.
fn siteOf(cell: vec2u) -> Site {
  let entry = listedBits(patches, cell.y);
  let across = u32(PATCH_SIDE + 1);
  let within = vec2u(cell.x % across, cell.x / across);
  return Site(finestPoint(vec2i(entry.xy + within), entry.z), entry.z);
}
