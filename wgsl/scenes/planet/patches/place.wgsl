// The place of any vertex: x, y, z and its radius, as numbers of fixed.wgsl.
import package::scenes::planet::fixed::{FIXED_ONE, fromFixed, toFixed};
import package::scenes::planet::lattice::FINEST_LEVEL;
import package::scenes::planet::midpoint::{midpoint, vertexRandom};
import package::scenes::planet::patches::descent::{
  Corners, WHOLE, bumps, firstEnds, firstTriangle, keptCorners, nextTriangle, secondEnds
};

// Up to here a place is the bits of three floats, worked out as a numbered level does.
const LAST_FLOAT_LEVEL = 11u;

fn bumpAt(point: vec4i, level: u32) -> f32 {
  return bumps.sizes[level].x * vertexRandom(point.xyz, FINEST_LEVEL, bumps.seed).x;
}

fn floatBits(position: vec3f) -> vec4i {
  return bitcast<vec4i>(vec4f(position, 0.0));
}

fn floatMidpoint(a: vec4i, b: vec4i, bump: f32, isKept: bool) -> vec4i {
  return select(floatBits(midpoint(bitcast<vec3f>(a.xyz), bitcast<vec3f>(b.xyz), bump)), a, isKept);
}

fn asFixed(bits: vec4i) -> vec4i {
  let position = bitcast<vec3f>(bits.xyz);
  return vec4i(toFixed(position), i32(round(length(position) * FIXED_ONE)));
}

// The same rule for a short edge. Only the small step away from the edge's middle is a float.
fn fixedMidpoint(a: vec4i, b: vec4i, bump: f32, isKept: bool) -> vec4i {
  let sum = a + b;
  let edge = vec4f(a - b);
  // How far the edge's middle is below the mean radius of its ends.
  let sag = (dot(edge.xyz, edge.xyz) - edge.w * edge.w) / (4.0 * f32(sum.w));
  let rise = bump * FIXED_ONE;
  let step = vec4f(normalize(fromFixed(sum.xyz)) * (sag + rise), rise);
  return select((sum >> vec4u(1u)) + vec4i(round(step + 0.5 * vec4f(sum & vec4i(1)))), a, isKept);
}

// `point` is on the finest lattice, and must be a vertex of `level`.
fn placeOf(point: vec3i, level: u32) -> vec4i {
  var descent = firstTriangle(point);
  var places = Corners(
    floatBits(vec3f(descent.points.a.xyz / WHOLE)),
    floatBits(vec3f(descent.points.b.xyz / WHOLE)),
    floatBits(vec3f(descent.points.c.xyz / WHOLE)),
  );
  for (var next = 1u; next <= min(level, LAST_FLOAT_LEVEL); next++) {
    let kept = keptCorners(descent.weights);
    let first = firstEnds(places, kept);
    let second = secondEnds(places, kept);
    descent = nextTriangle(descent);
    places = Corners(
      floatMidpoint(first.a, second.a, bumpAt(descent.points.a, next), kept.x),
      floatMidpoint(first.b, second.b, bumpAt(descent.points.b, next), kept.y),
      floatMidpoint(first.c, second.c, bumpAt(descent.points.c, next), kept.z),
    );
  }
  places = Corners(asFixed(places.a), asFixed(places.b), asFixed(places.c));
  for (var next = LAST_FLOAT_LEVEL + 1u; next <= level; next++) {
    let kept = keptCorners(descent.weights);
    let first = firstEnds(places, kept);
    let second = secondEnds(places, kept);
    descent = nextTriangle(descent);
    places = Corners(
      fixedMidpoint(first.a, second.a, bumpAt(descent.points.a, next), kept.x),
      fixedMidpoint(first.b, second.b, bumpAt(descent.points.b, next), kept.y),
      fixedMidpoint(first.c, second.c, bumpAt(descent.points.c, next), kept.z),
    );
  }
  // By now the point is one of the corners.
  return secondEnds(places, keptCorners(descent.weights)).a;
}
