// A patch is a square of the lattice's grid at some level. Its vertices fill one row of each atlas.
import package::lib::table::listCell;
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

// The vertex that a cell of an atlas is for.
fn siteOf(atlasCell: vec2u) -> Site {
  let entry = textureLoad(patches, listCell(patches, atlasCell.y), 0);
  let across = u32(PATCH_SIDE + 1);
  let within = vec2u(atlasCell.x % across, atlasCell.x / across);
  return Site(finestPoint(vec2i(entry.xy + within), entry.z), entry.z);
}
