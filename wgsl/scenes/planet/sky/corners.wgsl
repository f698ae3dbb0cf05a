// Gathers the values at a cell's corners into its record: four of the weather map, or with BLOCK eight of the billows.
import package::scenes::planet::sky::clouds::BLOCK_SIDE;

var values: texture_2d<u32>;

@if(!BLOCK)
fn valueAt(cell: vec2u, step: vec2u) -> u32 {
  return textureLoad(values, cell + step, 0).x;
}

@if(BLOCK)
fn valueAt(cell: vec2u, step: vec2u) -> u32 {
  let across = (vec2u(cell.x, cell.x / BLOCK_SIDE) + step) % BLOCK_SIDE;
  let column = across.x + BLOCK_SIDE * across.y;
  let above = textureLoad(values, vec2u(column, (cell.y + 1u) % BLOCK_SIDE), 0).x;
  return textureLoad(values, vec2u(column, cell.y), 0).x | (above << 16u);
}

fn record(cell: vec2u) -> vec4u {
  return vec4u(
    valueAt(cell, vec2u(0u, 0u)), valueAt(cell, vec2u(1u, 0u)), valueAt(cell, vec2u(0u, 1u)), valueAt(cell, vec2u(1u, 1u)),
  );
}
