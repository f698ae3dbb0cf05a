// Reads the records of a shape from `createShape`. Each is one cell of it, a small parallelogram: three 16-bit numbers
// for its centre, six bytes for its two half edges, and four for its colour.

const PLACE_STEPS = 32767.0;
const EDGE_STEPS = 127.0;
// Flags in a record's last byte: whether its own colour is to be shown as light, and as ink.
const ON_DARK = 1u;
const ON_LIGHT = 2u;

// In units of 2^-16 steps. The bits below a number are worth less than a step, so they are not cleared.
fn cellCentre(record: vec4u) -> vec3f {
  return vec3f(bitcast<vec3i>(vec3u(record.x << 16u, record.x, record.y << 16u)));
}

// From the centre to a point of the cell, for `at` within ±1. It is in units of 2^-24 steps, likewise.
fn withinCell(record: vec4u, at: vec2f) -> vec3f {
  let across = vec3f(bitcast<vec3i>(vec3u(record.y << 8u, record.y, record.z << 24u)));
  let along = vec3f(bitcast<vec3i>(vec3u(record.z << 16u, record.z << 8u, record.z)));
  return at.x * across + at.y * along;
}

// What those two are multiplied by, to give the shape's coordinates and shares of its `cellReach`.
const CENTRE_SCALE = 0x1p-16f / PLACE_STEPS;
const EDGE_SCALE = 0x1p-24f / EDGE_STEPS;

// From a record's `w`, in sRGB from 0 to 255. It is `otherwise` unless that has one of these flags.
fn cellColour(bytes: u32, flags: u32, otherwise: vec3f) -> vec3f {
  let own = vec3f(vec3i(vec3u(bytes, bytes >> 8u, bytes >> 16u) & vec3u(255u)));
  return select(otherwise, own, (bytes & (flags << 24u)) != 0u);
}
