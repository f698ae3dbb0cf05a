// A kernel's record of four floats.
fn recordAt(table: texture_2d<u32>, cell: vec2i) -> vec4f {
  return bitcast<vec4f>(textureLoad(table, cell, 0));
}

// The width of the tables that `createData` and `listSize` make. Every GPU allows 4,096 rows of it.
const LIST_WIDTH = 4096u;

// The cell of a record, in a table that is counted row by row.
fn listCell(table: texture_2d<u32>, index: u32) -> vec2i {
  let width = textureDimensions(table).x;
  // Dividing by the usual width is only a shift.
  var row = index / LIST_WIDTH;
  if width != LIST_WIDTH {
    row = index / width;
  }
  return vec2i(vec2u(index - row * width, row));
}

fn listed(table: texture_2d<u32>, index: u32) -> vec4f {
  return recordAt(table, listCell(table, index));
}

// The same record as four whole numbers, for packed data.
fn listedBits(table: texture_2d<u32>, index: u32) -> vec4u {
  return textureLoad(table, listCell(table, index), 0);
}

// Ten bits for each axis.
fn packNormal(normal: vec3f) -> u32 {
  let bits = vec3u(round(normal * 511.0 + 511.0)) << vec3u(0u, 10u, 20u);
  return bits.x | bits.y | bits.z;
}

fn unpackNormal(bits: u32) -> vec3f {
  return vec3f((vec3u(bits) >> vec3u(0u, 10u, 20u)) & vec3u(1023u)) / 511.0 - 1.0;
}
