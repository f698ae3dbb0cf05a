// Fills a texture with records of four 32-bit numbers, float or unsigned.
// A kernel's subject has `fn record(cell: vec2u)`. A reader's has `fn record(index: u32, part: u32)`.
import package::lib::quad::coverTarget;

@if(READER)
struct Reading {
  first: u32,
  firstPart: u32,
  parts: u32,
  width: u32,
}

@if(READER)
var<uniform> reading: Reading;

@if(READER)
fn recordBits(cell: vec2u) -> vec4u {
  let texel = cell.y * reading.width + cell.x;
  let index = reading.first + texel / reading.parts;
  return bitcast<vec4u>(subject::record(index, reading.firstPart + texel % reading.parts));
}

@if(!READER)
fn recordBits(cell: vec2u) -> vec4u {
  return bitcast<vec4u>(subject::record(cell));
}

@if(WEBGPU)
struct Rows {
  first: u32,
  count: u32,
}

@if(WEBGPU)
var<uniform> rows: Rows;

@if(WEBGPU)
var records: texture_storage_2d<rgba32uint, write>;

const WORKGROUP_SIZE = 64;
// Each invocation runs this far down a column, which shares its start-up among several cells.
const RUN = 32u;

@if(WEBGPU) @compute @workgroup_size(WORKGROUP_SIZE)
fn computeMain(@builtin(global_invocation_id) id: vec3u) {
  let start = rows.first + id.y * RUN;
  let end = select(start, min(start + RUN, rows.first + rows.count), id.x < textureDimensions(records).x);
  for (var cell = vec2u(id.x, start); cell.y < end; cell.y++) {
    textureStore(records, cell, recordBits(cell));
  }
}

@if(!WEBGPU) @vertex
fn vertexMain(@builtin(vertex_index) vertex: u32) -> @builtin(position) vec4f {
  return coverTarget(vertex);
}

@if(!WEBGPU) @fragment
fn fragmentMain(@builtin(position) position: vec4f) -> @location(0) vec4u {
  return recordBits(vec2u(position.xy));
}
