// On WebGL2 no vertex can hand its family on to the next, so a kernel first puts them all in a table. Each family
// has a column, with four of its numbers in a row.
import package::lib::marker::FAMILIES;

const FAMILY_ROWS = 16u;
const RUN = 16u;

var families: texture_2d<u32>;

fn familyRow(id: u32, row: u32) -> vec4u {
  return textureLoad(families, vec2u(id, row), 0);
}

// Reorders the numbers below `count`, so that runs of them share a family, which then stays in the GPU's cache.
fn inRuns(number: u32, count: u32) -> u32 {
  let inBlock = number % (FAMILIES * RUN);
  let start = number - inBlock;
  return select(number, start + inBlock / RUN + inBlock % RUN * FAMILIES, start + FAMILIES * RUN <= count);
}
