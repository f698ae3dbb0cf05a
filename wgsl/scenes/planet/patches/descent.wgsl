// A walk down the levels, through the triangles that hold one point. It needs nothing but that point, so every patch
// that has a vertex gets the very same bits for it.
import package::scenes::planet::lattice::{FINEST_LEVEL, signs};

const WHOLE = 1 << FINEST_LEVEL;

struct Bumps {
  // For each level: the most that it moves a radius, and the second fractal.
  sizes: array<vec4f, 25>,
  seed: u32,
}

var<uniform> bumps: Bumps;

// Three of anything that the corners of a triangle have.
struct Corners {
  a: vec4i,
  b: vec4i,
  c: vec4i,
}

struct Descent {
  // On the finest lattice.
  points: Corners,
  // The point's share of each corner. They add up to WHOLE.
  weights: vec3i,
}

// The face of the octahedron that holds a point.
fn firstTriangle(point: vec3i) -> Descent {
  let tips = signs(point) * WHOLE;
  return Descent(Corners(vec4i(tips.x, 0, 0, 0), vec4i(0, tips.y, 0, 0), vec4i(0, 0, tips.z, 0)), abs(point));
}

// Whether the next triangle is the one at each corner. If at none, it is the middle one.
fn keptCorners(weights: vec3i) -> vec3<bool> {
  return 2 * weights > vec3i(WHOLE);
}

// Each corner of the next triangle lies between one of these and one of `secondEnds`. For a kept one they are the same.
fn firstEnds(corners: Corners, kept: vec3<bool>) -> Corners {
  let isMiddle = !any(kept);
  return Corners(select(corners.a, corners.b, isMiddle), select(corners.b, corners.c, isMiddle), select(corners.c, corners.a, isMiddle));
}

fn secondEnds(corners: Corners, kept: vec3<bool>) -> Corners {
  let isMiddle = !any(kept);
  let pivot = select(select(corners.c, corners.b, kept.y), corners.a, kept.x);
  return Corners(select(pivot, corners.c, isMiddle), select(pivot, corners.a, isMiddle), select(pivot, corners.b, isMiddle));
}

fn nextTriangle(descent: Descent) -> Descent {
  let kept = keptCorners(descent.weights);
  let first = firstEnds(descent.points, kept);
  let second = secondEnds(descent.points, kept);
  let half = vec4u(1u);
  let points = Corners((first.a + second.a) >> half, (first.b + second.b) >> half, (first.c + second.c) >> half);
  let twice = 2 * descent.weights;
  return Descent(points, select(WHOLE - twice, twice - WHOLE * vec3i(kept), any(kept)));
}
