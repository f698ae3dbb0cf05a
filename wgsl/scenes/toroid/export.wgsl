// Reads the sheet. Part 0 is a vertex's position, 1 its normal, 2 a triangle's vertices, and 3 a place in the texture.
import package::scenes::toroid::sheet::{sheetVertex, vertexOfCorner};

fn record(index: u32, part: u32) -> vec4u {
  if part == 2u {
    return vec4u(vertexOfCorner(index, 0u), vertexOfCorner(index, 1u), vertexOfCorner(index, 2u), 0u);
  }
  let point = sheetVertex(index);
  let vector = select(select(vec3f(point.uv, 0.0), point.normal, part == 1u), point.position, part == 0u);
  return bitcast<vec4u>(vec4f(vector, 0.0));
}
