// The lattice's grid as a UV map that all levels share. A place on it runs from -1 to 1 along both axes.
import package::lib::table::recordAt;
import package::scenes::planet::lattice::cornerOfSquare;

// The share of a map's side that lies beyond each border. It is a whole number of texels in all but the last mipmaps.
const GUTTER = 1.0 / 64.0;
const SPAN = 0.5 - GUTTER;

fn uvOfPlace(place: vec2f) -> vec2f {
  return 0.5 + SPAN * place;
}

fn placeOfUv(uv: vec2f) -> vec2f {
  return (uv - 0.5) / SPAN;
}

// Each side of the square is folded shut at its middle, so what lies beyond it is the inside, turned half round.
fn wrapped(place: vec2f) -> vec2f {
  var inside = place;
  if abs(inside.x) > 1.0 {
    inside = vec2f(2.0 * sign(inside.x), 0.0) - inside;
  }
  if abs(inside.y) > 1.0 {
    inside = vec2f(0.0, 2.0 * sign(inside.y)) - inside;
  }
  return inside;
}

// The cells along half a side of a level's table.
fn halfSide(table: texture_2d<u32>) -> i32 {
  return i32(textureDimensions(table).x >> 1u);
}

// A triangle's three cells, and their shares in a point of it.
struct Corners {
  a: vec2i,
  b: vec2i,
  c: vec2i,
  weights: vec3f,
}

fn cornersAt(place: vec2f, n: i32) -> Corners {
  let at = (place + 1.0) * f32(n);
  let low = min(vec2i(at), vec2i(2 * n - 1));
  let fromInner = abs(at - vec2f(cornerOfSquare(low, 0u, 0u, n)));
  let half = u32(fromInner.x + fromInner.y > 1.0);
  let a = cornerOfSquare(low, half, 0u, n);
  let b = cornerOfSquare(low, half, 1u, n);
  let c = cornerOfSquare(low, half, 2u, n);
  // The right angle is at the first corner.
  let alongB = dot(at - vec2f(a), vec2f(b - a));
  let alongC = dot(at - vec2f(a), vec2f(c - a));
  return Corners(a, b, c, vec3f(1.0 - alongB - alongC, alongB, alongC));
}

fn blended(table: texture_2d<u32>, corners: Corners) -> vec4f {
  let weights = corners.weights;
  return weights.x * recordAt(table, corners.a) + weights.y * recordAt(table, corners.b) + weights.z * recordAt(table, corners.c);
}

// A level's table at any place, beyond the border too.
fn sampled(table: texture_2d<u32>, place: vec2f) -> vec4f {
  return blended(table, cornersAt(wrapped(place), halfSide(table)));
}
