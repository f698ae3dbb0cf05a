// Reads the records of a shape from `createShape`. Each is one cell of it, a small parallelogram:
// three 16-bit numbers for its centre, six bytes for its two half edges, and four for its colour.

const PLACE_STEPS = 32767.0;
const EDGE_STEPS = 127.0;
// Flags in a record's last byte: whether its own colour is to be shown as light, and as ink.
const ON_DARK = 1u;
const ON_LIGHT = 2u;

fn signedByte(word: u32, byte: u32) -> f32 {
  return f32(bitcast<i32>(word << (24u - 8u * byte)) >> 24u);
}

// Within ±`PLACE_STEPS`. Scaling is left to the caller, who usually has a weight to multiply by anyway.
fn cellCentre(record: vec4u) -> vec3f {
  return vec3f(bitcast<vec3i>(vec3u(record.x << 16u, record.x, record.y << 16u)) >> vec3u(16u));
}

// From the centre to a point of the cell, for `at` within ±1. `EDGE_STEPS` of it make the shape's `cellReach`.
fn withinCell(record: vec4u, at: vec2f) -> vec3f {
  let across = vec3f(signedByte(record.y, 2u), signedByte(record.y, 3u), signedByte(record.z, 0u));
  let along = vec3f(signedByte(record.z, 1u), signedByte(record.z, 2u), signedByte(record.z, 3u));
  return at.x * across + at.y * along;
}

// In sRGB, from 0 to 255. It is `otherwise` unless the record has one of these flags.
fn cellColour(record: vec4u, flags: u32, otherwise: vec3f) -> vec3f {
  let own = vec3f(vec3i(vec3u(record.w, record.w >> 8u, record.w >> 16u) & vec3u(255u)));
  return select(otherwise, own, (record.w & (flags << 24u)) != 0u);
}
