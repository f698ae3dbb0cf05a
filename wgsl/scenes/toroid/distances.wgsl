// The signed distance from each point of the grid to the toroid. It is measured to the mesh's own profiles, and
// not to the formula, so a toroid of a few segments casts the shadow of what is drawn.
import package::lib::table::recordAt;
import package::scenes::toroid::grid::{LAST_POINT, MARGIN, gridStack, gridPoint, tubeBounds};
import package::scenes::toroid::mesh::profiles;
import package::scenes::toroid::shape::{quadrantStart, toroid};

const MOST_EDGES = 16u;

fn edgeCount(stack: u32) -> u32 {
  return min(quadrantStart(1u) + stack, MOST_EDGES);
}

// A corner of one quadrant of the tube's profile (row 0) or the ring's (row 1), from (1, 0) to (0, 1).
fn outline(row: u32, corner: u32, stack: u32) -> vec2f {
  let done = corner * (quadrantStart(1u) + stack) / edgeCount(stack);
  // The first quadrant never has the extra edge, and the last has it if any has.
  let sample = select(done, toroid.segments - done, stack == 1u);
  return abs(recordAt(profiles, vec2i(vec2u(sample, row))).xy);
}

// The square of the distance from the origin to an edge.
fn toEdge(start: vec2f, end: vec2f) -> f32 {
  let along = end - start;
  let nearest = start + along * saturate(-dot(start, along) / max(dot(along, along), 1e-12));
  return dot(nearest, nearest);
}

fn wedge(a: vec2f, b: vec2f) -> f32 {
  return a.x * b.y - a.y * b.x;
}

// Signed distances in the ring's plane to its inner rim, its core and its outer rim.
fn toRims(at: vec2f, stack: u32) -> vec3f {
  let sizes = toroid.hole + vec3f(-1.0, 0.0, 1.0);
  let inner = max(sizes.x, 0.0);
  var squares = vec3f(1e9);
  // The size of the ring that passes through the point.
  var size = 0.0;
  var start = vec2f(1.0, 0.0);
  for (var corner = 1u; corner <= edgeCount(stack); corner++) {
    let end = outline(1u, corner, stack);
    squares = min(squares, vec3f(
      toEdge(inner * start - at, inner * end - at),
      toEdge(sizes.y * start - at, sizes.y * end - at),
      toEdge(sizes.z * start - at, sizes.z * end - at),
    ));
    size = select(size, wedge(at, end - start) / max(wedge(start, end), 1e-12), wedge(start, at) >= 0.0);
    start = end;
  }
  // Where the hole has closed, the inner rim lies beyond the axis.
  return sqrt(squares) * sign(size - sizes) - min(sizes, vec3f(0.0));
}

// The same for the two sides of the tube, where it is `width` either side of the core.
fn toSides(rims: vec3f, width: f32) -> vec2f {
  return mix(rims.yy, rims.xz, width);
}

fn record(cell: vec2u) -> vec4f {
  let at = gridPoint(cell) / LAST_POINT * (tubeBounds() + MARGIN);
  let rims = toRims(at.xy, gridStack(cell));
  // The tube's cross-section, as seen from the point.
  var square = 1e9;
  var isInside = false;
  var start = vec3f(toSides(rims, 1.0), -at.z);
  for (var corner = 1u; corner <= edgeCount(0u); corner++) {
    let tube = outline(0u, corner, 0u);
    let end = vec3f(toSides(rims, tube.x), tube.y - at.z);
    square = min(square, min(toEdge(start.xz, end.xz), toEdge(start.yz, end.yz)));
    if start.z <= 0.0 && end.z > 0.0 {
      let level = mix(start.xy, end.xy, start.z / (start.z - end.z));
      isInside = level.x > 0.0 && level.y < 0.0;
    }
    start = end;
  }
  return vec4f(select(1.0, -1.0, isInside) * sqrt(square), 0.0, 0.0, 0.0);
}
