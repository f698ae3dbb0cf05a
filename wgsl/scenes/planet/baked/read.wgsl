// A level with a vertex for each cell, which doubles those on the chart's border. Part 0 is a vertex's position,
// 1 its normal, 2 a triangle's three vertices, 3 a vertex's uv, and 4 its tangent.
import package::lib::table::recordAt;
import package::scenes::planet::baked::chart::uvOfPlace;
import package::scenes::planet::lattice::cellOfCorner;
import package::scenes::planet::terrain::{positionAt, terrain};

var normals: texture_2d<u32>;
var tangents: texture_2d<u32>;

fn vertexAt(triangle: u32, corner: u32, side: u32) -> u32 {
  let cell = vec2u(cellOfCorner(triangle, corner, terrain.level));
  return cell.y * side + cell.x;
}

fn record(index: u32, part: u32) -> vec4u {
  let n = 1u << terrain.level;
  let side = 2u * n + 1u;
  if part == 2u {
    return vec4u(vertexAt(index, 0u, side), vertexAt(index, 1u, side), vertexAt(index, 2u, side), 0u);
  }
  let cell = vec2i(vec2u(index % side, index / side));
  var value = vec4f(positionAt(cell), 0.0);
  if part == 1u {
    value = recordAt(normals, cell);
  } else if part == 3u {
    value = vec4f(uvOfPlace(vec2f(cell) / f32(n) - 1.0), 0.0, 0.0);
  } else if part == 4u {
    value = recordAt(tangents, cell);
  }
  return bitcast<vec4u>(value);
}
