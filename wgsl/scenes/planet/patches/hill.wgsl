// Each bump of the mesh is a pyramid, whose edges would show as straight creases. Shading puts a round hill in its place.
import package::scenes::planet::patches::descent::WHOLE;

// The square of a hill's reach, in a lattice whose edges are √2 long: it ends at the far side of each triangle.
const REACH_SQUARED = 1.5;

// One of height 1, at some point.
struct Hill {
  // From its top, in steps of its level's lattice.
  away: vec3f,
  height: f32,
  // On the octahedron.
  slope: vec3f,
}

fn roundHill(point: vec3i, top: vec3i, level: u32) -> Hill {
  let perStep = f32(1 << level);
  let away = vec3f(point - top) * (perStep / f32(WHOLE));
  let left = max(1.0 - dot(away, away) / REACH_SQUARED, 0.0);
  return Hill(away, left * left, away * (-4.0 / REACH_SQUARED * left * perStep));
}
