// Part 0 is a vertex's position, 1 its normal, and 2 a triangle's three vertices.
import package::lib::table::recordAt;
import package::scenes::toroid::mesh::{ringAt, tubeAt};
import package::scenes::toroid::shape::{cellOfCorner, surfaceNormal, toroid};

var vertices: texture_2d<u32>;

fn vertexAt(triangle: u32, corner: u32) -> u32 {
  let cell = vec2u(cellOfCorner(triangle, corner));
  return cell.y * toroid.segments + cell.x;
}

fn record(index: u32, part: u32) -> vec4u {
  if part == 2u {
    return vec4u(vertexAt(index, 0u), vertexAt(index, 1u), vertexAt(index, 2u), 0u);
  }
  let cell = vec2i(vec2u(index, index / toroid.segments) % toroid.segments);
  let normal = surfaceNormal(tubeAt(cell).zw, ringAt(cell).zw);
  return bitcast<vec4u>(select(recordAt(vertices, cell), vec4f(normal, 0.0), part == 1u));
}
