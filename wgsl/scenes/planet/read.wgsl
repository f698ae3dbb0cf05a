// Part 0 is a vertex's position, 1 its normal, and 2 a triangle's three vertices.
import package::scenes::planet::lattice::{pointToCell, cellOfCorner, cellToPoint, pointOfVertex, vertexOfPoint};
import package::scenes::planet::terrain::{positionAt, terrain};

var normals: texture_2d<u32>;

fn vertexAt(triangle: u32, corner: u32) -> u32 {
  return vertexOfPoint(cellToPoint(cellOfCorner(triangle, corner, terrain.level), 1 << terrain.level), terrain.level);
}

fn record(index: u32, part: u32) -> vec4u {
  if part == 2u {
    return vec4u(vertexAt(index, 0u), vertexAt(index, 1u), vertexAt(index, 2u), 0u);
  }
  let cell = pointToCell(pointOfVertex(index, terrain.level), 1 << terrain.level);
  return select(bitcast<vec4u>(vec4f(positionAt(cell), 0.0)), textureLoad(normals, cell, 0), part == 1u);
}
