// A kernel's record of four floats.
fn recordAt(table: texture_2d<u32>, cell: vec2i) -> vec4f {
  return bitcast<vec4f>(textureLoad(table, cell, 0));
}

// A list is a table filled row by row. The same in src/engine/picture.ts.
const LIST_WIDTH = 1024u;

fn listCell(index: u32) -> vec2i {
  return vec2i(vec2u(index % LIST_WIDTH, index / LIST_WIDTH));
}

fn listed(list: texture_2d<u32>, index: u32) -> vec4f {
  return recordAt(list, listCell(index));
}

// Ten bits for each axis.
fn packNormal(normal: vec3f) -> u32 {
  let bits = vec3u(round(normal * 511.0 + 511.0)) << vec3u(0u, 10u, 20u);
  return bits.x | bits.y | bits.z;
}

fn unpackNormal(bits: u32) -> vec3f {
  return vec3f((vec3u(bits) >> vec3u(0u, 10u, 20u)) & vec3u(1023u)) / 511.0 - 1.0;
}
