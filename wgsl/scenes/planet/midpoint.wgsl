// The rule that gives each new vertex its place. Whole levels and patches both follow it.
import package::lib::hash::{childKey, inCube, scramble};
import package::scenes::planet::lattice::vertexKey;

// x moves a vertex's radius, and y its second fractal. Each is within ±1.
fn vertexRandom(point: vec3i, level: u32, seed: u32) -> vec3f {
  return inCube(vertexKey(point, level, childKey(scramble(seed), 3u)));
}

// The vertex between two others, moved outward by `bump`.
fn midpoint(a: vec3f, b: vec3f, bump: f32) -> vec3f {
  return normalize(a + b) * (0.5 * (length(a) + length(b)) + bump);
}
