// The toroid's distance field. A record holds all eight corners of a cell, so a sample takes one load.
import package::lib::table::recordAt;
import package::scenes::toroid::grid::{LAST_POINT, MARGIN, stackAt, gridStack, gridCell, gridPoint, tubeBounds};

var distances: texture_2d<u32>;
var field: texture_2d<u32>;

// Distances are 16-bit fixed point, from -4 to 28.
const STEPS_PER_UNIT = 2048.0;
const DEEPEST = 4.0;

fn packedCorner(point: vec3f, stack: u32) -> u32 {
  return u32(round((recordAt(distances, gridCell(min(point, LAST_POINT), stack)).x + DEEPEST) * STEPS_PER_UNIT));
}

fn packedColumn(point: vec3f, stack: u32) -> u32 {
  return packedCorner(point, stack) | (packedCorner(point + vec3f(0.0, 0.0, 1.0), stack) << 16u);
}

fn record(cell: vec2u) -> vec4u {
  const STEP = vec2f(0.0, 1.0);
  let point = gridPoint(cell);
  let stack = gridStack(cell);
  return vec4u(
    packedColumn(point, stack),
    packedColumn(point + STEP.yxx, stack),
    packedColumn(point + STEP.xyx, stack),
    packedColumn(point + STEP.yyx, stack),
  );
}

// The signed distance to the toroid from any point in tube space.
fn distanceAt(at: vec3f) -> f32 {
  let extent = tubeBounds() + MARGIN;
  let held = min(abs(at), extent);
  let point = held * (LAST_POINT / extent);
  let corner = floor(point);
  let within = point - corner;
  let bits = textureLoad(field, gridCell(corner, stackAt(at.xy)), 0);
  let face = mix(vec4f(vec4i(bits & vec4u(0xffffu))), vec4f(vec4i(bits >> vec4u(16u))), within.z);
  let edge = mix(face.xy, face.zw, within.y);
  let inGrid = mix(edge.x, edge.y, within.x) / STEPS_PER_UNIT - DEEPEST;
  // The toroid is at least the margin behind each face of the grid, which bounds the distance from outside.
  let beyond = abs(at) - held;
  return sign(inGrid) * sqrt(inGrid * inGrid + dot(beyond, beyond + 2.0 * MARGIN));
}
