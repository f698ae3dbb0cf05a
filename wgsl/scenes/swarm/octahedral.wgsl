// Directions as places in the unit square: an octahedron, unfolded.
const MAP_SIDE = 33;

fn folded(point: vec2f, isBelow: bool) -> vec2f {
  return select(point, (1.0 - abs(point.yx)) * select(vec2f(-1.0), vec2f(1.0), point >= vec2f(0.0)), isBelow);
}

fn toOctahedral(direction: vec3f) -> vec2f {
  return 0.5 + 0.5 * folded(direction.xy / dot(abs(direction), vec3f(1.0)), direction.z < 0.0);
}

fn fromOctahedral(place: vec2f) -> vec3f {
  let point = 2.0 * place - 1.0;
  let z = 1.0 - abs(point.x) - abs(point.y);
  return normalize(vec3f(folded(point, z < 0.0), z));
}
