// The linear colours of an exported planet. Part 0 is a vertex's, and part 1 a triangle's.
import package::lib::colour::fromSrgb;
import package::lib::table::recordAt;
import package::scenes::planet::lattice::{cellOfCorner, pointOfVertex, pointToCell};
import package::scenes::planet::palette::{groundColour, triangleColour};
import package::scenes::planet::style::{BY_NORMAL, style};
import package::scenes::planet::terrain::{positionAt, terrain, vertices};

var normals: texture_2d<u32>;

fn normalColour(normal: vec3f) -> vec4f {
  return vec4f(fromSrgb(0.5 + 0.5 * normal), 1.0);
}

fn facetNormal(triangle: u32) -> vec3f {
  let a = positionAt(cellOfCorner(triangle, 0u, terrain.level));
  let b = positionAt(cellOfCorner(triangle, 1u, terrain.level));
  let c = positionAt(cellOfCorner(triangle, 2u, terrain.level));
  return normalize(cross(b - a, c - a));
}

fn record(index: u32, part: u32) -> vec4f {
  let showsNormals = style.colouring == BY_NORMAL;
  if part == 1u {
    return select(triangleColour(index), normalColour(facetNormal(index)), showsNormals);
  }
  let cell = pointToCell(pointOfVertex(index, terrain.level), 1 << terrain.level);
  return select(groundColour(recordAt(vertices, cell)), normalColour(recordAt(normals, cell).xyz), showsNormals);
}
