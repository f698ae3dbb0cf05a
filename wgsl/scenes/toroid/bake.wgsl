// Draws the sheet laid flat over its texture, one triangle an item.
import package::lib::colour::toSrgb;
import package::scenes::toroid::finish::surfaceColour;
import package::scenes::toroid::sheet::{sheetVertex, vertexOfCorner};

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) own: vec3f,
}

fn vertex(triangle: u32, corner: u32) -> Varyings {
  let point = sheetVertex(vertexOfCorner(triangle, corner));
  return Varyings(vec4f(2.0 * point.uv.x - 1.0, 1.0 - 2.0 * point.uv.y, 0.5, 1.0), point.position);
}

fn fragment(in: Varyings) -> vec4f {
  return vec4f(toSrgb(surfaceColour(in.own)), 1.0);
}
