// The finished level, with the sea let in.
import package::lib::table::recordAt;

struct Terrain {
  level: u32,
  // 0 for no sea.
  seaLevel: f32,
}

var<uniform> terrain: Terrain;
var vertices: texture_2d<u32>;

fn flooded(position: vec3f) -> vec3f {
  let lift = terrain.seaLevel * inverseSqrt(dot(position, position));
  // In software this is quicker than `max`.
  return position * select(1.0, lift, lift > 1.0);
}

fn positionAt(cell: vec2i) -> vec3f {
  return flooded(recordAt(vertices, cell).xyz);
}
