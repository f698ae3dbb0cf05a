// A vertex's tangent, as MikkTSpace defines it, so that an engine which works tangents out again gets the same: the
// way that u grows on each triangle round it, made square to its normal, and weighted by the triangle's angle there.
import package::lib::table::recordAt;
import package::scenes::planet::lattice::cornerOfSquare;
import package::scenes::planet::terrain::{positionAt, terrain};

var normals: texture_2d<u32>;

fn squareTo(normal: vec3f, direction: vec3f) -> vec3f {
  return normalize(direction - normal * dot(normal, direction));
}

// `next` and `last` follow `cell` counter-clockwise round the triangle.
fn shareOfTriangle(cell: vec2i, next: vec2i, last: vec2i, normal: vec3f) -> vec3f {
  let toNext = positionAt(next) - positionAt(cell);
  let toLast = positionAt(last) - positionAt(cell);
  let alongU = toLast * f32(next.y - cell.y) - toNext * f32(last.y - cell.y);
  let angle = acos(clamp(dot(squareTo(normal, toNext), squareTo(normal, toLast)), -1.0, 1.0));
  return angle * squareTo(normal, alongU);
}

fn record(at: vec2u) -> vec4f {
  let n = 1 << terrain.level;
  let cell = vec2i(at);
  let normal = recordAt(normals, cell).xyz;
  var sum = vec3f(0.0);
  for (var triangle = 0u; triangle < 8u; triangle++) {
    let low = cell - vec2i(vec2u(triangle >> 1u, triangle >> 2u) & vec2u(1u));
    if min(low.x, low.y) < 0 || max(low.x, low.y) >= 2 * n {
      continue;
    }
    let half = triangle & 1u;
    for (var corner = 0u; corner < 3u; corner++) {
      if all(cornerOfSquare(low, half, corner, n) == cell) {
        let next = cornerOfSquare(low, half, (corner + 1u) % 3u, n);
        let last = cornerOfSquare(low, half, (corner + 2u) % 3u, n);
        sum += shareOfTriangle(cell, next, last, normal);
      }
    }
  }
  // The chart is nowhere mirrored, so cross(normal, tangent) always points up the map, as glTF's green does.
  return vec4f(normalize(sum), 1.0);
}
