// The grid that holds a toroid's distance field. It is in tube space, where a point is divided by the three
// radii, so the tube is 2 across whatever its size. A toroid is symmetric, so one octant is enough.
import package::scenes::toroid::shape::{quadrantStart, toroid};

// Points along X and Y, and along Z. A table has the layers one below the other.
const SIDE = 48u;
const LAYERS = 13u;
// How far the grid reaches beyond the toroid.
const MARGIN = 1.0;

const LAST_POINT = vec3f(f32(SIDE - 1u), f32(SIDE - 1u), f32(LAYERS - 1u));

// The far corner of the box round the toroid.
fn tubeBounds() -> vec3f {
  return vec3f(vec2f(toroid.hole + 1.0), 1.0);
}

// If `segments` is no multiple of 4, some quadrants of the ring have an edge more. They use a second stack of layers.
fn stackAt(at: vec2f) -> u32 {
  let quadrant = select(u32(at.x < 0.0), 3u - u32(at.x < 0.0), at.y < 0.0);
  return quadrantStart(quadrant + 1u) - quadrantStart(quadrant) - quadrantStart(1u);
}

fn gridStack(cell: vec2u) -> u32 {
  return cell.y / (SIDE * LAYERS);
}

fn gridPoint(cell: vec2u) -> vec3f {
  return vec3f(vec3u(cell.x, cell.y % SIDE, cell.y / SIDE % LAYERS));
}

fn gridCell(point: vec3f, stack: u32) -> vec2i {
  return vec2i(vec2f(point.x, point.y + point.z * f32(SIDE))) + vec2i(0, i32(stack * SIDE * LAYERS));
}
